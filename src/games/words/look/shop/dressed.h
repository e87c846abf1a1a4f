// Word Breaker under a theme that dresses it. Each of these needs a view that has a dress.
#pragma once

#include "draw/view.h"

namespace broadside::words {

// The theme's background over all that is visible, with a line along the walls.
void draw_dressed_background(DisplayList& list, const View& view, const Rect& walls);
// Of one flat colour, so that the ink has the same contrast everywhere on it.
void draw_dressed_sheet(DisplayList& list, const View& view, const Rect& sheet);
// `turn` picks one of the two metals. Returns the colour of the type on it.
Colour draw_dressed_slug(DisplayList& list, const View& view, const Rect& box, int turn);

}  // namespace broadside::words
