// The land on the horizon, and its lighthouse.
#pragma once

#include "games/pirates/look/backdrop/common.h"

namespace broadside::pirates {

// What stands still.
void draw_coast(DisplayList& list, const NightColours& colours);
void draw_beacon(DisplayList& list, double seconds);

}  // namespace broadside::pirates
