// The colours and manner in which a game shows what every run has.
#pragma once

#include "core/colour.h"

namespace broadside::run {

struct Style {
  Colour boss_line;
  Colour boss_body;
  Colour boss_pale;  // sails, faces and eyes
  // Bricks have words on them, which a badge must not hide, and lie on paper.
  bool is_printed = false;
};

}  // namespace broadside::run
