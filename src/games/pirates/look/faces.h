// Every head is given a face, so a scene file need not draw one.
#pragma once

#include "draw/display_list.h"

namespace broadside::pirates {

struct Face {
  int number = 0;   // which of the faces it is; any number will do
  int heading = 1;  // it looks to the right (1) or left (-1)
  bool is_hit = false;
};

// The features alone, over a head that is already drawn.
void draw_face(DisplayList& list, const Circle& head, const Face& face);

}  // namespace broadside::pirates
