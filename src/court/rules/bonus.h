// The 29 bonuses of the LBreakout format.
#pragma once

#include <optional>
#include <string_view>

namespace broadside::court {

// Recordings store these by number, so new ones go at the end.
enum class Bonus {
  points_200,
  points_500,
  points_1000,
  points_2000,
  points_5000,
  points_10000,
  gold_shower,
  expand,
  life,
  sticky_paddle,
  energy_ball,
  extra_ball,
  floor,
  gun,
  slow,
  joker,
  explosive_ball,
  bonus_magnet,
  shrink,
  freeze,
  fast,
  darkness,
  chaos,
  ghost_paddle,
  penalty_magnet,
  weak_ball,
  extra_time,
  reset,
  random,
};

inline constexpr int kBonusCount = static_cast<int>(Bonus::random) + 1;

enum class Nature { good, bad, neutral };

// Effects of one family replace each other.
enum class Family { none, ball, speed, magnet };

struct BonusKind {
  char symbol = 0;        // in a level's bonus grid
  std::string_view name;  // as bots see it
  Nature nature = Nature::good;

  int seconds = 0;  // for which its effect runs
  Family family = Family::none;
  bool restarts = false;  // catching it again does not add to the time left

  // What catching it does at once.
  int points = 0;
  int segments = 0;  // that the paddle gains
  int lives = 0;
  int balls = 0;
  int added_seconds = 0;  // to every running effect
  bool ends_effects = false;

  bool is_harmful() const { return nature == Nature::bad || ends_effects; }
};

const BonusKind& kind_of(Bonus bonus);
std::optional<Bonus> bonus_for(char symbol);

}  // namespace broadside::court
