// How long the effect of each bonus still runs.
#pragma once

#include <array>

#include "core/fields.h"
#include "core/json/json_writer.h"
#include "court/rules/bonus.h"

namespace broadside::court {

class BonusTimers {
 public:
  bool is_running(Bonus bonus) const { return ticks_left(bonus) > 0; }
  int ticks_left(Bonus bonus) const { return ticks_left_[static_cast<int>(bonus)]; }

  void start(Bonus bonus, int ticks);
  void extend_all(int ticks);
  void step() {
    if (longest_ > 0) count_down();
  }

  void observe(JsonWriter& out) const;
  void fields(Fields& state);

 private:
  void count_down();
  void set(int bonus, int ticks);

  // Padded to a length that the compiler counts down several at a time.
  std::array<int, 32> ticks_left_{};
  static_assert(kBonusCount <= 32);
  int longest_ = 0;  // no effect has more ticks left than this
};

}  // namespace broadside::court
