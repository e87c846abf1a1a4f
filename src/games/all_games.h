// The list of games, which a front end hands to the shell.
#pragma once

#include "game/game_kind.h"

namespace broadside {

// In the launcher's order.
Games all_games();

}  // namespace broadside
