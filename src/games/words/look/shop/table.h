// The composing table's planks.
#pragma once

#include "games/words/look/shop/lamplight.h"

namespace broadside::words {

void draw_table(DisplayList& list, const Lamplight& light, const Rect& area);

}  // namespace broadside::words
