// Every kind of brick.
#include <gtest/gtest.h>

#include <set>

#include "court/arcade_bench.h"
#include "court/look/images.h"

namespace broadside::court {
namespace {

struct BrickFacts {
  char symbol;
  int hits;  // 0 if an ordinary ball never breaks it
  int points;
};

class EveryBrick : public testing::TestWithParam<BrickFacts> {};

TEST_P(EveryBrick, TakesItsHitsAndScoresOnlyWhenDestroyed) {
  const BrickFacts info = GetParam();
  ArcadeBench bench(std::string(1, info.symbol));
  EXPECT_EQ(bench.wall.remaining(), info.hits > 0 ? 2 : 1);
  for (int hit = 0; hit < (info.hits > 0 ? info.hits : 10); ++hit) {
    ASSERT_TRUE(bench.at(0).stands());
    ASSERT_EQ(bench.score, 0);
    EXPECT_GT(bench.strike(0).y, 0);
  }
  EXPECT_EQ(bench.at(0).stands(), info.hits == 0);
  EXPECT_EQ(bench.score, info.hits > 0 ? info.points : 0);
}

TEST_P(EveryBrick, FallsToOneTouchOfAnEnergyBallUnlessItIsSteel) {
  const bool is_steel = GetParam().symbol == 'E';
  ArcadeBench bench(std::string(1, GetParam().symbol));
  bench.take(Bonus::energy_ball);
  EXPECT_EQ(bench.strike(0).y > 0, is_steel);
  EXPECT_EQ(bench.at(0).stands(), is_steel);
  EXPECT_EQ(bench.score, GetParam().points);
}

const std::vector<BrickFacts> kBrickFacts{
    {'E', 0, 0},   {'#', 0, 1000}, {'@', 0, 1000}, {'a', 1, 100}, {'b', 2, 200}, {'c', 3, 300},
    {'v', 4, 400}, {'x', 1, 200},  {'y', 2, 400},  {'z', 3, 600}, {'d', 1, 100}, {'e', 1, 100},
    {'f', 1, 100}, {'g', 1, 100},  {'h', 1, 100},  {'i', 1, 100}, {'j', 1, 100}, {'k', 1, 100},
    {'*', 1, 200}, {'!', 1, 200},  {'F', 1, 100},  {'G', 1, 100}, {'H', 1, 100}, {'I', 1, 100},
    {'J', 1, 100}, {'K', 1, 100}};
INSTANTIATE_TEST_SUITE_P(Arcade, EveryBrick, testing::ValuesIn(kBrickFacts));

TEST(Bricks, AnInvisibleOneShowsAfterItsFirstHitAndStrongOnesWearDown) {
  ArcadeBench bench("v");
  for (const char* image : {"", "brick-strong-3", "brick-strong-2", "brick-strong-1"}) {
    EXPECT_EQ(image_of(bench.at(0)), image);
    bench.strike(0);
  }
}

TEST(Bricks, HealEveryFourSecondsUpToThreeAndAHitRestartsTheWait) {
  ArcadeBench bench("x.z");
  bench.run(ticks_in(4) - 1);
  EXPECT_EQ(bench.at(0).hits, 1);
  bench.run(1);
  EXPECT_EQ(bench.at(0).hits, 2);
  bench.strike(2);
  bench.run(ticks_in(3));
  bench.strike(2);
  bench.run(ticks_in(3));
  EXPECT_EQ(bench.at(2).hits, 1);
  bench.strike(2);
  bench.run(ticks_in(20));
  EXPECT_EQ(bench.at(0).hits, 3);
  EXPECT_FALSE(bench.at(2).stands());
}

TEST(Bricks, AChaoticWallSendsTheBallAnywhereWithinTheAngleLimits) {
  ArcadeBench bench("...@");
  std::set<int> directions;
  for (int hit = 0; hit < 100; ++hit) {
    const Vec way = with_length(bench.strike(3), 1);
    ASSERT_GT(way.y, 0.342);
    ASSERT_GT(std::abs(way.x), 0.1736);
    directions.insert(static_cast<int>(std::floor(way.x * 5)));
  }
  EXPECT_EQ(directions.size(), 10);
}

TEST(Bricks, ExplosionsComeAfter150MillisecondsChainAndSpareWalls) {
  ArcadeBench bench("c#.d/E*.d/@.*d", "0");
  bench.strike(1, 1);
  bench.run(16);
  EXPECT_TRUE(bench.at(0).stands());
  bench.run(1);
  EXPECT_FALSE(bench.at(0).stands());
  EXPECT_EQ(bench.rally.drops.size(), 1);
  bench.run(18);
  EXPECT_EQ(bench.score, 200 + 300 + 200 + 100 + 100);
  EXPECT_TRUE(bench.at(1).stands() && bench.at(0, 1).stands() && bench.at(0, 2).stands());
  EXPECT_TRUE(bench.at(3).stands());
}

TEST(Bricks, GrowIntoEmptyNeighboursThatNoBallIsInAndCarryTheirBonuses) {
  ArcadeBench bench("E/.!", "..l", kKids);
  bench.strike(1, 1);
  EXPECT_EQ(bench.wall.remaining(), 1 + 6);
  EXPECT_FALSE(bench.at(1, 1).stands() || bench.at(1, 2).stands());
  EXPECT_EQ(bench.at(2).bonus, Bonus::life);
  bench.strike(0, 2);
  EXPECT_EQ(bench.score, 200 / 2 + 100);
  EXPECT_EQ(bench.wall.remaining(), 1 + 5);
}

TEST(Bricks, GrowOneRowBelowTheGrid) {
  ArcadeBench bench("/////////////!");
  bench.strike(0, 13);
  EXPECT_TRUE(bench.at(1, 14).stands());
}

}  // namespace
}  // namespace broadside::court
