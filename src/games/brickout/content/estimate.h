// How long a level takes and how many lives it costs, worked out from its bricks alone.
// docs/balance.md has the method, and `survey sets` checks it.
#pragma once

#include <vector>

#include "game/game_kind.h"
#include "games/brickout/content/level_set.h"

namespace broadside::brickout {

// For a steady player on `easy`, with last-brick help. Both are 0 if there is nothing to break.
struct Estimate {
  double seconds = 0;
  double lives = 0;
};

// Aims are set by this, and recordings hold their stars, so its results must never change.
Estimate estimate_of(const Level& level);

Rating rating_of(const std::vector<Level>& levels);
// From 1 to Rating::kHardest, for the lives that a level costs.
int difficulty_of(double risk);

}  // namespace broadside::brickout
