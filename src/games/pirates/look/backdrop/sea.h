// The swells, the ripples and the moon's path.
#pragma once

#include "draw/view.h"
#include "games/pirates/look/backdrop/common.h"

namespace broadside::pirates {

// The part that never moves.
void draw_sea(DisplayList& list, const NightColours& colours, const Rect& area);
// The moon's path glitters, and slow waves come and go.
void draw_waves(DisplayList& list, const NightColours& colours, double seconds,
                DrawingCache& drawings);

}  // namespace broadside::pirates
