// How long the effect of each bonus still runs.
#pragma once

#include <array>

#include "core/fields.h"
#include "court/rules/bonus.h"

namespace broadside::court {

class BonusTimers {
 public:
  bool is_running(Bonus bonus) const { return ticks_left(bonus) > 0; }
  int ticks_left(Bonus bonus) const { return ticks_left_[static_cast<int>(bonus)]; }

  void start(Bonus bonus, int ticks);
  void extend_all(int ticks);
  void step();

  void fields(Fields& state);

 private:
  std::array<int, kBonusCount> ticks_left_{};
};

}  // namespace broadside::court
