// The swells, the ripples and the moon's path.
#pragma once

#include "engine/view.h"
#include "games/pirates/scenery.h"

namespace broadside::pirates {

// What stands still.
void draw_sea(DisplayList& list, const Tones& tones);
// The moon's path glitters, and slow waves come and go.
void draw_waves(DisplayList& list, const Tones& tones, double seconds, Sketchbook& sketchbook);

}  // namespace broadside::pirates
