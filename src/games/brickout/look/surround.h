// The night sky and the sea around Brick Out's field, whatever theme is on the field itself.
#pragma once

#include "draw/view.h"

namespace broadside::brickout {

void draw_surround(DisplayList& list, const View& view);

}  // namespace broadside::brickout
