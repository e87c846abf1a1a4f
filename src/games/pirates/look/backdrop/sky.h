// The stars, the moon and the clouds.
#pragma once

#include "games/pirates/look/backdrop/common.h"

namespace broadside::pirates {

// The part that never moves.
void draw_sky(DisplayList& list, const NightColours& colours, const Rect& area);
void draw_twinkles(DisplayList& list, double seconds);

}  // namespace broadside::pirates
