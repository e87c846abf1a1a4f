// Tells a table or a typed list from prose, verse and dialogue, by its first lines.
#pragma once

#include <string_view>

#include "study/reading/typed_list.h"

namespace broadside::study {

struct ListShape {
  // A possible list is read as one only if the player asks for a deck. A plain one is taken for a
  // deck whenever it is opened.
  enum class Likeness { none, possible, plain };

  Likeness likeness = Likeness::none;
  char separator = 0;              // of a table
  PairMark mark = PairMark::dash;  // of a typed list, which has no separator
  bool is_ambiguous = false;       // commas and semicolons part it equally well
};

enum class Expecting { anything, table, typed_list };

// `lines` may be in any encoding that extends ASCII, and its line ends are line feeds.
ListShape shape_of_list(std::string_view lines, Expecting expecting);

}  // namespace broadside::study
