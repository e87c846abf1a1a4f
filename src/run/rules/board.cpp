#include "run/rules/board.h"

namespace broadside::run {

std::vector<int> pick_bricks(const court::Wall& wall, int count, Random& random) {
  std::vector<int> bricks;
  for (int index = 0; index < wall.size(); ++index) {
    if (wall[index].remains()) bricks.push_back(index);
  }
  random.shuffle(bricks);
  if (std::ssize(bricks) > count) bricks.resize(count);
  return bricks;
}

void hide_bonuses(court::Wall& wall, int count, Random& random) {
  for (const int index : pick_bricks(wall, wall.size(), random)) {
    if (wall[index].bonus) continue;
    if (count-- == 0) return;
    const court::Bonus bonus = kRunBonuses[random.below(kRunBonuses.size())];
    wall.alter(index, [&](court::Brick& brick) { brick.bonus = bonus; });
  }
}

}  // namespace broadside::run
