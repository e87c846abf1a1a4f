// Aiming an arcade ball, keeping it from idling, and the open space that it remembers.
#include <gtest/gtest.h>

#include "court/arcade_bench.h"

namespace broadside::court {
namespace {

TEST(Aiming, IsContinuousAlongThePaddle) {
  double previous = -1;
  for (int offset = -32; offset <= 32; offset += 4) {
    ArcadeBench bench;
    bench.throw_ball({400.0 + offset, 541}, {0, 1});
    bench.run(1);
    const Vec way = with_length(bench.ball().velocity(), 1);
    EXPECT_LT(way.y, -0.4);
    EXPECT_GT(way.x, previous);
    EXPECT_EQ(way.x < 0, offset < 0);
    previous = way.x;
  }
}

TEST(IdleBalls, FlyingAlmostLevelOrStraightUpAreTurnedAside) {
  ArcadeBench level;
  level.throw_ball({400, 300}, {3, 1e-9});
  EXPECT_EQ(level.run(ticks_in(9), {.aim = 0}), Outcome::life_lost);
  ArcadeBench upright;
  upright.throw_ball({400, 60}, {0, -3});
  upright.run(30);
  EXPECT_GT(std::abs(upright.ball().velocity().x), 0.17 * ball_speed(upright));
}

TEST(IdleBalls, ComeBackToThePaddleAfterTenSeconds) {
  ArcadeBench bench("EEEE/E..E/EEEE");
  bench.throw_ball(bench.at(1, 1).box.center(), {1, 1});
  bench.run(ticks_in(10));
  EXPECT_LT(bench.ball().center().y, 200);
  bench.run(1);
  EXPECT_EQ(bench.ball().center(), (Vec{400, 542.5}));
}

TEST(OpenSpace, ABallMeetsABrickThatIsPutUpInItsWay) {
  ArcadeBench bench("/////d");
  bench.wall.remove(ArcadeBench::index(0, 5));
  bench.throw_ball({75, 330}, {0, -1});
  bench.run(2);
  bench.wall.alter(ArcadeBench::index(0, 5), [](Brick& brick) { brick.hits = 1; });
  bench.run(40);
  EXPECT_FALSE(bench.at(0, 5).stands());
  EXPECT_GT(bench.ball().velocity().y, 0);
}

TEST(OpenSpace, ABallThatFliesOnIntoAnotherLevelMeetsItsBricks) {
  ArcadeBench bench;
  bench.throw_ball({75, 330}, {0, -1});
  bench.run(2);
  const Rally rally = bench.rally;
  bench.begin_level(ArcadeBench("/////d").wall);
  bench.rally = rally;
  bench.run(40);
  EXPECT_FALSE(bench.at(0, 5).stands());
  EXPECT_GT(bench.ball().velocity().y, 0);
}

TEST(OpenSpace, AShotMeetsABrickThatIsPutUpInItsWay) {
  ArcadeBench bench("/////d");
  bench.wall.remove(ArcadeBench::index(0, 5));
  bench.rally.shots.push_back({{75, 320}});
  bench.run(2);
  bench.wall.alter(ArcadeBench::index(0, 5), [](Brick& brick) { brick.hits = 1; });
  bench.run(24);
  EXPECT_FALSE(bench.at(0, 5).stands());
  EXPECT_TRUE(bench.rally.shots.empty());
}

}  // namespace
}  // namespace broadside::court
