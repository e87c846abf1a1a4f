// LBreakout's five difficulties, in its own units: those of a 640 by 480 field.
#pragma once

#include <array>
#include <string_view>

#include "core/ticks.h"

namespace broadside::court {

// From LBreakout's units to the field's.
inline constexpr double kFormatScale = 1.25;
inline constexpr double kSegmentWidth = 18 * kFormatScale;

// From LBreakout's units a second to the field's units a tick.
constexpr double per_tick(double speed) {
  return speed * kFormatScale / kTicksPerSecond;
}

struct Difficulty {
  std::string_view name;
  int lives = 0;
  int max_lives = 0;
  int min_segments = 0;  // of the paddle
  int segments = 0;
  int max_segments = 0;
  double slowest = 0;  // the ball, in units a tick
  double fastest = 0;
  int points_percent = 100;
  // Nothing harmful drops; effects last, and bricks rest, four times as long.
  bool is_gentle = false;

  int time_factor() const { return is_gentle ? 4 : 1; }
};

inline constexpr std::array<Difficulty, 5> kDifficulties{{
    {"kids", 9, 12, 6, 10, 18, per_tick(100), per_tick(200), 50, true},
    {"very-easy", 6, 9, 4, 6, 12, per_tick(150), per_tick(300), 50},
    {"easy", 6, 9, 2, 4, 10, per_tick(240), per_tick(400), 80},
    {"medium", 5, 7, 2, 3, 8, per_tick(270), per_tick(430), 100},
    {"hard", 4, 5, 2, 3, 6, per_tick(300), per_tick(450), 130},
}};

// The default, on which estimates, pars and surveys are measured.
inline constexpr const Difficulty& kEasyDifficulty = kDifficulties[2];
static_assert(kEasyDifficulty.name == "easy");

}  // namespace broadside::court
