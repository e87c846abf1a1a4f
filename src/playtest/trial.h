// The stand-in plays one of Brick Out's levels to its end, however many lives that takes.
#pragma once

#include <array>
#include <cstdint>

#include "games/brickout/rules/aims.h"

namespace broadside::survey {

struct Trial {
  double seconds = 0;
  int lives_lost = 0;
  brickout::Aims::Third third = brickout::Aims::Third::none;
  std::array<bool, 3> aims_met{};  // none, if a real game would have been lost
};

// `number` is the level's place in its set.
Trial try_level(const brickout::Level& level, int number, const court::Difficulty& difficulty,
                std::uint64_t seed);

}  // namespace broadside::survey
