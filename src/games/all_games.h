// The list of games.
#pragma once

#include <vector>

#include "game/game_kind.h"

namespace broadside {

using Games = std::vector<GameKind>;

// In the launcher's order.
Games all_games();

// Null if there is none of that name.
const GameKind* find_game(const Games& games, std::string_view name);

}  // namespace broadside
