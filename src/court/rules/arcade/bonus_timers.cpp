#include "court/rules/arcade/bonus_timers.h"

#include <vector>

#include "core/ticks.h"

namespace broadside::court {
namespace {

constexpr int kMaxEffectTicks = ticks_in(3600);

}  // namespace

void BonusTimers::start(Bonus bonus, int ticks) {
  const BonusKind& kind = kind_of(bonus);
  const int kept = kind.restarts ? 0 : ticks_left(bonus);
  for (int other = 0; other < kBonusCount; ++other) {
    if (kind.family != Family::none && kind_of(static_cast<Bonus>(other)).family == kind.family) {
      ticks_left_[other] = 0;
    }
  }
  ticks_left_[static_cast<int>(bonus)] = std::min(kept + ticks, kMaxEffectTicks);
}

void BonusTimers::extend_all(int ticks) {
  for (int& left : ticks_left_) {
    if (left > 0) left = std::min(left + ticks, kMaxEffectTicks);
  }
}

void BonusTimers::step() {
  for (int& left : ticks_left_) left = std::max(0, left - 1);
}

void BonusTimers::fields(Fields& state) {
  struct Running {
    Bonus bonus{};
    int ticks = 0;
  };
  std::vector<Running> running;
  for (int index = 0; index < kBonusCount; ++index) {
    if (ticks_left_[index] > 0) running.push_back({static_cast<Bonus>(index), ticks_left_[index]});
  }
  state.list("effects", running, kBonusCount, [&](Running& effect) {
    state.group("", [&] {
      state.choice("bonus", effect.bonus, Bonus::random);
      state.integer("ticks", effect.ticks, 1, kMaxEffectTicks);
    });
  });
  ticks_left_ = {};
  for (const Running& effect : running) ticks_left_[static_cast<int>(effect.bonus)] = effect.ticks;
}

}  // namespace broadside::court
