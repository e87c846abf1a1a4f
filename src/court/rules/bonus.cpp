#include "court/rules/bonus.h"

#include <vector>

#include "game/ticks.h"

namespace broadside::court {
namespace {

constexpr int kMaxEffectTicks = ticks_in(3600);

constexpr BonusKind timed(char symbol, std::string_view name, std::string_view image, Nature nature,
                          int seconds, Family family = Family::none) {
  return {symbol, name, image, nature, seconds, family};
}

constexpr Nature kGood = Nature::good;
constexpr Nature kBad = Nature::bad;
constexpr Nature kNeutral = Nature::neutral;

// In the order of Bonus.
// clang-format off
constexpr std::array<BonusKind, kBonusCount> kBonusKinds{{
    {.symbol = '0', .name = "200 points", .image = "bonus-200", .points = 200},
    {.symbol = '1', .name = "500 points", .image = "bonus-500", .points = 500},
    {.symbol = '2', .name = "1,000 points", .image = "bonus-1000", .points = 1000},
    {.symbol = '3', .name = "2,000 points", .image = "bonus-2000", .points = 2000},
    {.symbol = '4', .name = "5,000 points", .image = "bonus-5000", .points = 5000},
    {.symbol = '5', .name = "10,000 points", .image = "bonus-10000", .points = 10'000},
    timed('g', "Gold shower", "bonus-gold", kGood, 20),
    {.symbol = '+', .name = "Expand", .image = "bonus-expand", .segments = 1},
    {.symbol = 'l', .name = "Extra life", .image = "bonus-life", .lives = 1},
    timed('s', "Sticky", "bonus-sticky", kGood, 20),
    timed('m', "Energy ball", "bonus-energy", kGood, 5, Family::ball),
    {.symbol = 'b', .name = "Extra ball", .image = "bonus-ball", .balls = 1},
    timed('w', "Floor", "bonus-floor", kGood, 10),
    timed('p', "Gun", "bonus-gun", kGood, 5),
    timed('<', "Slow", "bonus-slow", kGood, 20, Family::speed),
    {.symbol = 'j', .name = "Joker", .image = "bonus-joker"},
    timed('*', "Explosive", "bonus-explosive", kGood, 10, Family::ball),
    timed('}', "Magnet", "bonus-magnet", kGood, 20, Family::magnet),
    {.symbol = '-', .name = "Shrink", .image = "bonus-shrink", .nature = kBad, .segments = -1},
    {.symbol = 'f', .name = "Freeze", .image = "bonus-freeze", .nature = kBad, .seconds = 1,
     .restarts = true},
    timed('>', "Fast", "bonus-fast", kBad, 20, Family::speed),
    timed('d', "Darkness", "bonus-darkness", kBad, 20),
    timed('c', "Chaos", "bonus-chaos", kBad, 10),
    timed('~', "Ghost", "bonus-ghost", kBad, 20),
    timed('{', "Bad magnet", "bonus-penalty-magnet", kBad, 20, Family::magnet),
    timed('W', "Weak ball", "bonus-weak", kBad, 10, Family::ball),
    {.symbol = '&', .name = "Extra time", .image = "bonus-time", .nature = kNeutral,
     .added_seconds = 7},
    {.symbol = '!', .name = "Reset", .image = "bonus-reset", .nature = kNeutral,
     .ends_effects = true},
    {.symbol = '?', .name = "Random", .image = "bonus-random", .nature = kNeutral},
}};
// clang-format on

}  // namespace

const BonusKind& kind_of(Bonus bonus) {
  return kBonusKinds[static_cast<int>(bonus)];
}

std::optional<Bonus> bonus_for(char symbol) {
  for (int index = 0; index < kBonusCount; ++index) {
    if (kBonusKinds[index].symbol == symbol) return static_cast<Bonus>(index);
  }
  return std::nullopt;
}

void BonusTimers::start(Bonus bonus, int ticks) {
  const BonusKind& kind = kind_of(bonus);
  const int kept = kind.restarts ? 0 : ticks_left(bonus);
  for (int other = 0; other < kBonusCount; ++other) {
    if (kind.family != Family::none && kBonusKinds[other].family == kind.family) {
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
