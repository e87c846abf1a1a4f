// A frame of Ghost Pirates: the night, the fleet, and the words over them.
#pragma once

#include "games/pirates/rules/ghost_pirates.h"

namespace broadside::pirates {

void draw_game(const GhostPirates& game, DisplayList& list, const View& view);

}  // namespace broadside::pirates
