// The boards of Brick Out's runs, as levels.
#pragma once

#include <cstdint>
#include <vector>

#include "games/brickout/content/level_set.h"
#include "run/rules/board.h"

namespace broadside::brickout {

// All eight. Those without a boss are picked from `set`, the lightest first, unless no level of it
// has anything to break.
std::vector<Level> plan_boards(std::uint64_t seed, const std::vector<Level>& set);

}  // namespace broadside::brickout
