// One of a run's eight boards, as a game lays it.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/random.h"
#include "court/rules/wall.h"

namespace broadside::run {

inline constexpr int kBoards = 8;
// A boss has all the field above this y to itself.
inline constexpr double kBossDepth = 175;

inline constexpr std::array kRunBonuses{
    court::Bonus::extra_ball,  court::Bonus::expand,         court::Bonus::gun,
    court::Bonus::energy_ball, court::Bonus::explosive_ball, court::Bonus::floor};

constexpr bool has_boss(int board) {
  return board % 4 == 0;
}

// A game may derive from it, to add what its own perks need to know.
struct Board {
  virtual ~Board() = default;

  std::string title;
  std::vector<court::Brick> bricks;  // one at least must remain to be broken
  std::vector<int> reserve;          // the bricks that a boss puts up, each once it has room
};

// Up to `count` different bricks that remain, at random.
std::vector<int> pick_bricks(const court::Wall& wall, int count, Random& random);
// Puts a good bonus in each of `count` more bricks.
void hide_bonuses(court::Wall& wall, int count, Random& random);

// The remaining brick nearest to `point` for which `is_wanted(index)` holds, or -1.
template <class Wanted>
int nearest_brick(const court::Wall& wall, Vec point, Wanted is_wanted) {
  int nearest = -1;
  double least = 0;
  for (int index = 0; index < wall.size(); ++index) {
    if (!wall[index].remains() || !is_wanted(index)) continue;
    const Vec away = wall[index].box.center() - point;
    if (nearest >= 0 && dot(away, away) >= least) continue;
    nearest = index;
    least = dot(away, away);
  }
  return nearest;
}

inline int nearest_brick(const court::Wall& wall, Vec point) {
  return nearest_brick(wall, point, [](int /*index*/) { return true; });
}

}  // namespace broadside::run
