// Keys that act once when pressed, and then faster and faster while they are held. A gamepad's
// buttons do not repeat by themselves.
#pragma once

#include <algorithm>

#include "core/geometry.h"

namespace broadside::editors {

class HeldKeys {
 public:
  // `way` is one step along an axis. Returns whether it was not held already.
  bool press(Vec way) {
    if (dot(way_, way) > 0) return false;
    if (!is_held()) seconds_ = 0;
    (way.x != 0 ? way_.x : way_.y) = way.x + way.y;
    return true;
  }
  void release(Vec way) {
    if (dot(way_, way) > 0) way_ = way_ - way;
  }
  bool is_held() const { return way_ != Vec{}; }

  // The steps that holding them for `seconds` more is worth.
  Vec advance(double seconds) {
    seconds_ += seconds;
    return way_ * (seconds * std::clamp((seconds_ - kDelay) * kGain, 0.0, kFastest));
  }

 private:
  static constexpr double kDelay = 0.2;   // seconds
  static constexpr double kFastest = 70;  // steps a second
  static constexpr double kGain = 90;     // of that, a second

  Vec way_;
  double seconds_ = 0;
};

}  // namespace broadside::editors
