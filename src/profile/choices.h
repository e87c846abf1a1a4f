// The options that a player last played each mode with.
#pragma once

#include "profile/profile.h"
#include "replay/match.h"

namespace broadside {

// Only those that `mode` still allows, and none that follows the shape of the screen.
Options last_choices(const GameKind& kind, const Mode& mode, const Profile& profile);

// With what the player has chosen inside the game.
void remember_choices(const Match& match, const Profile& profile);

}  // namespace broadside
