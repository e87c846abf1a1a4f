// The second half of a double click must not land on a button that the first half brought up.
#pragma once

#include "shell/input/gesture.h"

namespace broadside::shell {

class DoubleClick {
 public:
  // Call it for every press. False if the press is to be dropped.
  bool lets_through(const Gesture& press) {
    const bool is_second = has_changed_the_screen_ && press.seconds && first_.seconds &&
                           *press.seconds - *first_.seconds < kLongestGapSeconds &&
                           Rect{first_.at.x, first_.at.y, 0, 0}.grown(kSlip).contains(press.at);
    if (is_second) return false;
    first_ = press;
    has_changed_the_screen_ = false;
    return true;
  }

  void note_change_of_screen() { has_changed_the_screen_ = true; }

 private:
  static constexpr double kLongestGapSeconds = 0.4;
  static constexpr double kSlip = 24;  // how far a finger lands from where it did

  Gesture first_;
  bool has_changed_the_screen_ = false;
};

}  // namespace broadside::shell
