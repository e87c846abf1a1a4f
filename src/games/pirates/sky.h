// The stars, the moon and the clouds.
#pragma once

#include "games/pirates/scenery.h"

namespace broadside::pirates {

// What stands still.
void draw_sky(DisplayList& list, const Tones& tones);
void draw_twinkles(DisplayList& list, double seconds);

}  // namespace broadside::pirates
