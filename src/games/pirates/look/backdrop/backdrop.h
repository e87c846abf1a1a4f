// All that is behind the ships.
#pragma once

#include "draw/view.h"

namespace broadside::pirates {

// Covers the whole field. `night` counts from 1, and chooses the colours.
void draw_backdrop(int night, DisplayList& list, const View& view);

}  // namespace broadside::pirates
