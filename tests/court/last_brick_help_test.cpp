// The seeking ball and the storm.
#include <gtest/gtest.h>

#include "court/arcade_bench.h"
#include "court/rules/autoplayer.h"

namespace broadside::court {
namespace {

TEST(LastBrickHelp, ShowsItsStormAndThenFinishesBricksThatAreWalledIn) {
  ArcadeBench bench("EEE/EcE/EEE", "", kMedium, true);
  bench.wall.remove(brickout::kColumns - 1);
  int warned_ticks = 0;
  for (int tick = 0; tick < ticks_in(30) && bench.wall.remaining() > 0; ++tick) {
    bench.step(autoplay(bench, 1), bench.events);
    warned_ticks += bench.help.doomed(bench.wall) == ArcadeBench::index(1, 1) ? 1 : 0;
  }
  EXPECT_EQ(bench.wall.remaining(), 0);
  EXPECT_GE(warned_ticks, ticks_in(3.9));
}

TEST(LastBrickHelp, StaysAwayWhileManyBricksRemainAndThenBendsRisingBalls) {
  ArcadeBench bench("dddddddd", "", kMedium, true);
  for (int column = 0; column < 5; ++column) bench.strike(column);
  EXPECT_FALSE(bench.help.sought(bench.wall));
  bench.strike(5);
  bench.throw_ball({100, 500}, {0, -1});
  bench.run(30);
  EXPECT_GT(bench.ball().velocity().x, 0.3);
  bench.throw_ball({100, 200}, {0, 1});
  bench.run(30);
  EXPECT_EQ(bench.ball().velocity().x, 0);
}

}  // namespace
}  // namespace broadside::court
