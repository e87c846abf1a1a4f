// The land on the horizon, and its lighthouse.
#pragma once

#include "games/pirates/look/backdrop/common.h"

namespace broadside::pirates {

// The part that never moves.
void draw_coast(DisplayList& list, const NightColours& colours);
// The lighthouse's flash.
void draw_beacon(DisplayList& list, double seconds);

}  // namespace broadside::pirates
