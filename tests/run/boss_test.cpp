// The ghost ship and the Kraken.
#include <gtest/gtest.h>

#include "run/run_bench.h"

namespace broadside::run {
namespace {

TEST(RunBoss, TurnsTheBallAwayAndLosesAGhostForGood) {
  RunBench bench({}, "", 4);
  const auto drop_on = [&](int part) {
    const Rect box = bench.boss->parts()[part].box;
    bench.throw_ball({box.center().x, part == 0 ? box.bottom() + 9 : box.top - 9},
                     {0, part == 0 ? -1.0 : 1.0});
    bench.pass(1);
    return bench.arcade.rally.balls[0].ball.velocity().y;
  };
  EXPECT_GT(drop_on(0), 0);
  EXPECT_EQ(bench.boss->most_health() - bench.boss->health, 2);
  EXPECT_LT(drop_on(1), 0);
  EXPECT_EQ(bench.boss->most_health() - bench.boss->health, 6);
  EXPECT_GT(drop_on(1), 0);
}

TEST(RunBoss, ItsShotStunsAPaddleThatStays) {
  RunBench bench({}, "", 4);
  bench.park();
  bench.combo.raise(99);
  for (int left = ticks_in(10); left > 0 && bench.combo.value() == 100; --left) bench.pass(1);
  EXPECT_EQ(bench.combo.value(), 75);
  EXPECT_TRUE(bench.arcade.is_running(court::Bonus::freeze));
}

TEST(RunBoss, OutlastsItsBricksButNotTheStorm) {
  for (const int number : {4, 8}) {
    RunBench bench({}, "", number);
    bench.arcade.wall.remove(brickout::kColumns - 1);
    bench.park();
    EXPECT_EQ(bench.pass(ticks_in(99)), court::Outcome::rally);
    EXPECT_EQ(bench.pass(ticks_in(99)), court::Outcome::cleared);
  }
}

}  // namespace
}  // namespace broadside::run
