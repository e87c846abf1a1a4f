// Tells the line ends that a program put into prose from those that an author meant.
#pragma once

#include "games/words/content/cutting/characters.h"

namespace broadside::words {

// How wide a line is in a terminal.
int columns_of(std::u16string_view line, Characters& characters);

class Wrapping {
 public:
  // Nothing is wrapped.
  explicit Wrapping(Characters& characters) : characters_(&characters) {}
  // A plain text is wrapped if most of its lines are full, and many of those stop in mid-phrase.
  Wrapping(std::u16string_view text, Characters& characters);

  // A block may be verse in a wrapped text, or wrapped at a width of its own.
  Wrapping of_block(std::u16string_view block) const;
  // Whether `next` goes on from `line`. Neither is empty, and both have their indents.
  bool flows(std::u16string_view line, std::u16string_view next) const;

 private:
  Characters* characters_;
  int width_ = 0;  // of a full line, in columns; 0 if nothing is wrapped
};

}  // namespace broadside::words
