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
  set(static_cast<int>(bonus), kept + ticks);
}

void BonusTimers::extend_all(int ticks) {
  for (int index = 0; index < kBonusCount; ++index) {
    if (ticks_left_[index] > 0) set(index, ticks_left_[index] + ticks);
  }
}

void BonusTimers::set(int bonus, int ticks) {
  ticks_left_[bonus] = std::min(ticks, kMaxEffectTicks);
  longest_ = std::max(longest_, ticks_left_[bonus]);
}

void BonusTimers::count_down() {
  --longest_;
  for (int& left : ticks_left_) left -= left > 0 ? 1 : 0;
}

void BonusTimers::observe(JsonWriter& out) const {
  out.open_list("effects");
  for (int index = 0; index < kBonusCount; ++index) {
    if (ticks_left_[index] <= 0) continue;
    out.open_object("");
    out.text("name", kind_of(static_cast<Bonus>(index)).name);
    out.whole("ticks", ticks_left_[index]);
    out.close();
  }
  out.close();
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
  for (const Running& effect : running) set(static_cast<int>(effect.bonus), effect.ticks);
}

}  // namespace broadside::court
