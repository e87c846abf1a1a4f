// One player's paddle in arcade play: it changes size, can turn ghostly, and carries a gun.
#pragma once

#include "court/rules/arcade/bonus_timers.h"
#include "court/rules/arcade/difficulty.h"
#include "court/rules/paddle.h"

namespace broadside::court {

struct ArcadePaddle : Paddle {
  static constexpr int kGhostAfter = ticks_in(0.2);

  int segments = 0;
  int still_ticks = 0;   // since it moved
  int reload_ticks = 0;  // until its gun can fire again

  void resize(int to_segments, const Difficulty& difficulty) {
    segments = std::clamp(to_segments, difficulty.min_segments, difficulty.max_segments);
    set_width(segments * kSegmentWidth);
  }

  void step(int move, const std::optional<int>& aim, const BonusTimers& effects) {
    if (effects.is_running(Bonus::freeze)) {
      steer_by(0, std::nullopt);
    } else {
      steer_by(move, aim);
    }
    still_ticks = has_just_moved() ? 0 : std::min(still_ticks + 1, kGhostAfter);
  }

  bool is_solid(const BonusTimers& effects) const {
    return !effects.is_running(Bonus::ghost_paddle) || still_ticks < kGhostAfter;
  }
};

}  // namespace broadside::court
