// Bricks that walls shut off from the ball.
#pragma once

#include <vector>

#include "games/brickout/content/level_set.h"

namespace broadside::brickout {

// The cells of the bricks that must go, but that no ball or blast can reach, whichever of the
// level's bonuses are caught. Only last-brick help's lightning breaks them.
std::vector<int> sealed_cells(const Level& level);

}  // namespace broadside::brickout
