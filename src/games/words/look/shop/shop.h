// The print shop: all that lies still under the type, out to the edges of the screen.
#pragma once

#include "draw/view.h"

namespace broadside::words {

void draw_shop(DisplayList& list, const View& view, const Rect& walls, const Rect& sheet);

}  // namespace broadside::words
