// All that is behind the ships.
#pragma once

#include "draw/view.h"

namespace broadside::pirates {

// Covers all that is visible. `night` counts from 1, and chooses the colours.
void draw_backdrop(int night, DisplayList& list, const View& view);

}  // namespace broadside::pirates
