// Where a ship goes down, rings spread on the water, and bubbles rise and burst.
#pragma once

#include "core/random.h"
#include "draw/view.h"

namespace broadside::pirates {

// `sunk` runs from 0, afloat, to 1, gone. Give every frame of one sinking the same `random`.
void draw_bubbles(Vec center, double width, double sunk, Random random, DisplayList& list,
                  const View& view);

}  // namespace broadside::pirates
