#include "games/brickout/content/estimate.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "games/brickout/content/grid.h"

namespace broadside::brickout {
namespace {

// Bricks and bonuses, by their symbols in a level's grids.
constexpr std::string_view kWallBricks = "E#@";
constexpr std::string_view kExplosiveBricks = "*";
constexpr std::string_view kGrowingBricks = "!";
constexpr std::string_view kHealingBricks = "xyz";
constexpr std::string_view kWeaponBonuses = "mp*";  // energy ball, gun and explosive ball
constexpr std::string_view kExtraBallBonuses = "b";
constexpr std::string_view kBadBonuses = "->{d~cWf";

// From this row down, a brick leaves little time to meet the ball.
constexpr int kFirstLowRow = 14;
// The least risk of each difficulty from the second, in lives a level.
constexpr std::array<double, Rating::kHardest - 1> kRiskSteps{1.5, 2.5, 3.5, 5.5};

// Something that a level has so much of, and what its square root adds to the square roots of the
// seconds and the lives. The weights are a least-squares fit to the survey's stand-in.
struct Trait {
  double amount = 0;
  double seconds = 0;
  double lives = 0;
};

// The bricks to break that have a wall somewhere below them.
int count_shielded(const Level& level) {
  int shielded = 0;
  for (int column = 0; column < kColumns; ++column) {
    bool is_above_wall = false;
    for (int row = kRows - 1; row >= 0; --row) {
      const char symbol = level.bricks[row * kColumns + column];
      if (is_above_wall && hits_to_break(symbol) > 0) ++shielded;
      is_above_wall = is_above_wall || kWallBricks.find(symbol) != std::string_view::npos;
    }
  }
  return shielded;
}

int count_low(const Level& level) {
  const auto is_brick = [](char symbol) { return symbol != '.'; };
  return static_cast<int>(
      std::count_if(level.bricks.begin() + std::ptrdiff_t{kFirstLowRow} * kColumns,
                    level.bricks.end(), is_brick));
}

}  // namespace

Estimate estimate_of(const Level& level) {
  const int hits = hits_to_clear(level);
  if (hits == 0) return {};
  const int weapons = count_bonuses(level, kWeaponBonuses);
  const int shortcuts =
      weapons + count_bonuses(level, kExtraBallBonuses) + count_bricks(level, kExplosiveBricks);
  const std::array<Trait, 9> traits{{
      {1, 3.004, -0.546},
      {hits / (1 + 0.1 * shortcuts), 0.779, 0.116},
      {1.0 * weapons, -0.027, -0.077},
      {1.0 * count_bricks(level, kGrowingBricks), 0.407, 0.087},
      {1.0 * count_bricks(level, kHealingBricks), 0.127, -0.022},
      {1.0 * count_bricks(level, kWallBricks), 0.216, 0.049},
      {1.0 * count_shielded(level), -0.034, 0.065},
      {1.0 * count_bonuses(level, kBadBonuses), 0.144, 0.024},
      {1.0 * count_low(level), -0.195, 0.103},
  }};
  Estimate root;
  for (const Trait& trait : traits) {
    root.seconds += trait.seconds * std::sqrt(trait.amount);
    root.lives += trait.lives * std::sqrt(trait.amount);
  }
  root = {std::max(root.seconds, 3.0), std::max(root.lives, 0.0)};
  // The square of a mean root falls short of the mean, by these factors.
  return {1.05 * root.seconds * root.seconds, 1.25 * root.lives * root.lives};
}

Rating rating_of(const std::vector<Level>& levels) {
  Rating rating;
  int playable = 0;
  for (const Level& level : levels) {
    const Estimate estimate = estimate_of(level);
    rating.minutes += estimate.seconds / 60;
    rating.risk += estimate.lives;
    playable += estimate.seconds > 0 ? 1 : 0;
  }
  rating.risk /= std::max(playable, 1);
  rating.difficulty = difficulty_of(rating.risk);
  return rating;
}

int difficulty_of(double risk) {
  const auto is_reached = [risk](double step) { return risk >= step; };
  return 1 + static_cast<int>(std::count_if(kRiskSteps.begin(), kRiskSteps.end(), is_reached));
}

}  // namespace broadside::brickout
