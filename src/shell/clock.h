// From frames of any length to ticks of one length.
#pragma once

#include <algorithm>

#include "core/ticks.h"

namespace broadside::shell {

class Clock {
 public:
  // A longer gap is a stall, and the game waits for it rather than leaping forward.
  static constexpr double kLongestFrame = 0.1;

  // How many ticks to play for a frame that took `seconds`.
  int ticks_for(double seconds, double speed) {
    owed_ += std::clamp(seconds, 0.0, kLongestFrame) * speed * kTicksPerSecond;
    const int ticks = static_cast<int>(owed_);
    owed_ -= ticks;
    return ticks;
  }

  // How far time has gone toward the next tick, from 0 to 1.
  double blend() const { return owed_; }

 private:
  double owed_ = 0;
};

}  // namespace broadside::shell
