#include "court/rules/bonus.h"

#include <array>

namespace broadside::court {
namespace {

constexpr BonusKind timed(char symbol, std::string_view name, Nature nature, int seconds,
                          Family family = Family::none) {
  return {symbol, name, nature, seconds, family};
}

constexpr Nature kGood = Nature::good;
constexpr Nature kBad = Nature::bad;
constexpr Nature kNeutral = Nature::neutral;

// In the order of Bonus.
// clang-format off
constexpr std::array<BonusKind, kBonusCount> kBonusKinds{{
    {.symbol = '0', .name = "200 points", .points = 200},
    {.symbol = '1', .name = "500 points", .points = 500},
    {.symbol = '2', .name = "1,000 points", .points = 1000},
    {.symbol = '3', .name = "2,000 points", .points = 2000},
    {.symbol = '4', .name = "5,000 points", .points = 5000},
    {.symbol = '5', .name = "10,000 points", .points = 10'000},
    timed('g', "Gold shower", kGood, 20),
    {.symbol = '+', .name = "Expand", .segments = 1},
    {.symbol = 'l', .name = "Extra life", .lives = 1},
    timed('s', "Sticky", kGood, 20),
    timed('m', "Energy ball", kGood, 5, Family::ball),
    {.symbol = 'b', .name = "Extra ball", .balls = 1},
    timed('w', "Floor", kGood, 10),
    timed('p', "Gun", kGood, 5),
    timed('<', "Slow", kGood, 20, Family::speed),
    {.symbol = 'j', .name = "Joker"},
    timed('*', "Explosive", kGood, 10, Family::ball),
    timed('}', "Magnet", kGood, 20, Family::magnet),
    {.symbol = '-', .name = "Shrink", .nature = kBad, .segments = -1},
    {.symbol = 'f', .name = "Freeze", .nature = kBad, .seconds = 1,
     .restarts = true},
    timed('>', "Fast", kBad, 20, Family::speed),
    timed('d', "Darkness", kBad, 20),
    timed('c', "Chaos", kBad, 10),
    timed('~', "Ghost", kBad, 20),
    timed('{', "Bad magnet", kBad, 20, Family::magnet),
    timed('W', "Weak ball", kBad, 10, Family::ball),
    {.symbol = '&', .name = "Extra time", .nature = kNeutral,
     .added_seconds = 7},
    {.symbol = '!', .name = "Reset", .nature = kNeutral,
     .ends_effects = true},
    {.symbol = '?', .name = "Random", .nature = kNeutral},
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

}  // namespace broadside::court
