// The combo, by which all points are multiplied.
#pragma once

#include <algorithm>

#include "core/fields.h"

namespace broadside::run {

class Combo {
 public:
  static constexpr int kMost = 999;
  static constexpr int kBricksForOne = 4;

  int value() const { return value_; }

  // It never falls below `least`, and is spared that percentage of each fall.
  void set_limits(int least, int spared_percent) {
    least_ = least;
    spared_percent_ = spared_percent;
    value_ = std::max(value_, least);
  }

  void note_brick() {
    bricks_ = (bricks_ + 1) % kBricksForOne;
    if (bricks_ == 0) raise(1);
  }
  void raise(int by) { value_ = std::min(value_ + by, kMost); }
  // Returns how far it fell.
  int lower(int by) {
    const int fall = std::min(by - by * spared_percent_ / 100, value_ - least_);
    value_ -= fall;
    return fall;
  }
  void reset() {
    value_ = least_;
    bricks_ = 0;
  }

  void fields(Fields& state) {
    state.integer("combo", value_, 1, kMost);
    state.integer("combo_bricks", bricks_, 0, kBricksForOne - 1);
  }

 private:
  int value_ = 1;
  int bricks_ = 0;  // toward the next rise
  // Perks set these two on every tick, so they are not stored.
  int least_ = 1;
  int spared_percent_ = 0;
};

}  // namespace broadside::run
