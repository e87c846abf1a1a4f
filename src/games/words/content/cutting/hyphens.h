// Words that are hyphenated at the end of a line.
#pragma once

#include <map>
#include <string>

#include "games/words/content/cutting/characters.h"

namespace broadside::words {

// Whether `line` ends in a letter and a hyphen.
bool ends_hyphenated(std::u16string_view line, Characters& characters);

// "har-/bour" loses its hyphen if the text has "harbour" elsewhere, in any letter case.
// Otherwise the hyphen stays, as in "well-/known".
class Hyphens {
 public:
  Hyphens(std::u16string_view text, Characters& characters);

  // `line` ends hyphenated, and `next` is without its indent.
  bool loses_hyphen(std::u16string_view line, std::u16string_view next) const;

 private:
  std::u16string joined(std::u16string_view line, std::u16string_view next) const;
  // Takes the letters off the front of `text`, and adds them to `word` in lower case.
  void take_letters(std::u16string_view& text, std::u16string& word) const;

  Characters& characters_;
  std::map<std::u16string, bool> is_found_whole_;
};

}  // namespace broadside::words
