// Every kind of brick, the difficulties, aiming, and last-brick help.
#include <gtest/gtest.h>

#include <set>

#include "court/arcade_bench.h"
#include "court/look/images.h"
#include "court/rules/autoplayer.h"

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
  Bench bench(std::string(1, info.symbol));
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
  Bench bench(std::string(1, GetParam().symbol));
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
  Bench bench("v");
  for (const char* image : {"", "brick-strong-3", "brick-strong-2", "brick-strong-1"}) {
    EXPECT_EQ(image_of(bench.at(0)), image);
    bench.strike(0);
  }
}

TEST(Bricks, HealEveryFourSecondsUpToThreeAndAHitRestartsTheWait) {
  Bench bench("x.z");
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
  Bench bench("...@");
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
  Bench bench("c#.d/E*.d/@.*d", "0");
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
  Bench bench("E/.!", "..l", kKids);
  bench.strike(1, 1);
  EXPECT_EQ(bench.wall.remaining(), 1 + 6);
  EXPECT_FALSE(bench.at(1, 1).stands() || bench.at(1, 2).stands());
  EXPECT_EQ(bench.at(2).bonus, Bonus::life);
  bench.strike(0, 2);
  EXPECT_EQ(bench.score, 200 / 2 + 100);
  EXPECT_EQ(bench.wall.remaining(), 1 + 5);
}

TEST(Bricks, GrowOneRowBelowTheGrid) {
  Bench bench("/////////////!");
  bench.strike(0, 13);
  EXPECT_TRUE(bench.at(1, 14).stands());
}

struct DifficultyFacts {
  int index, lives, max_lives, narrowest, width, widest, slowest, fastest, points;
};

class EveryDifficulty : public testing::TestWithParam<DifficultyFacts> {};

TEST_P(EveryDifficulty, SetsLivesPaddleSpeedAndPoints) {
  const DifficultyFacts info = GetParam();
  Bench bench("d", "", info.index);
  const auto after_many = [&](Bonus bonus) {
    for (int count = 0; count < 20; ++count) bench.take(bonus);
    return bench.paddle.box().width / 1.25;
  };
  EXPECT_EQ(bench.lives, info.lives);
  EXPECT_EQ(after_many(Bonus::life), info.width);
  EXPECT_EQ(bench.lives, info.max_lives);
  EXPECT_EQ(after_many(Bonus::expand), info.widest);
  EXPECT_EQ(after_many(Bonus::shrink), info.narrowest);
  EXPECT_NEAR(length(bench.strike(0)) * 120 / 1.25, info.slowest, 0.1);
  EXPECT_EQ(bench.score, info.points);
  bench.run(ticks_in(120));
  EXPECT_DOUBLE_EQ(ball_speed(bench) * 120 / 1.25, info.fastest);
}

const std::vector<DifficultyFacts> kDifficultyFacts{{0, 9, 12, 108, 180, 324, 100, 200, 50},
                                                    {1, 6, 9, 72, 108, 216, 150, 300, 50},
                                                    {2, 6, 9, 36, 72, 180, 240, 400, 80},
                                                    {3, 5, 7, 36, 54, 144, 270, 430, 100},
                                                    {4, 4, 5, 36, 54, 108, 300, 450, 130}};
INSTANTIATE_TEST_SUITE_P(Arcade, EveryDifficulty, testing::ValuesIn(kDifficultyFacts));

TEST(Kids, DropNothingHarmfulAndTakeFourTimesAsLong) {
  Bench bench("dddx", "-!+", kKids);
  for (int column = 0; column < 3; ++column) bench.strike(column);
  ASSERT_EQ(bench.rally.drops.size(), 1);
  EXPECT_EQ(bench.rally.drops[0].bonus, Bonus::expand);
  bench.take(Bonus::gun);
  EXPECT_EQ(bench.rally.effects.ticks_left(Bonus::gun), ticks_in(20));
  bench.run(ticks_in(15));
  EXPECT_EQ(bench.at(3).hits, 1);
  bench.run(ticks_in(1));
  EXPECT_EQ(bench.at(3).hits, 2);
}

TEST(Aiming, IsContinuousAlongThePaddle) {
  double previous = -1;
  for (int offset = -32; offset <= 32; offset += 4) {
    Bench bench;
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
  Bench level;
  level.throw_ball({400, 300}, {3, 1e-9});
  EXPECT_EQ(level.run(ticks_in(9), {.aim = 0}), Outcome::life_lost);
  Bench upright;
  upright.throw_ball({400, 60}, {0, -3});
  upright.run(30);
  EXPECT_GT(std::abs(upright.ball().velocity().x), 0.17 * ball_speed(upright));
}

TEST(IdleBalls, ComeBackToThePaddleAfterTenSeconds) {
  Bench bench("EEEE/E..E/EEEE");
  bench.throw_ball(bench.at(1, 1).box.center(), {1, 1});
  bench.run(ticks_in(10));
  EXPECT_LT(bench.ball().center().y, 200);
  bench.run(1);
  EXPECT_EQ(bench.ball().center(), (Vec{400, 542.5}));
}

TEST(LastBrickHelp, ShowsItsStormAndThenFinishesBricksThatAreWalledIn) {
  Bench bench("EEE/EcE/EEE", "", kMedium, true);
  bench.wall.remove(brickout::kColumns - 1);
  int warned_ticks = 0;
  for (int tick = 0; tick < ticks_in(30) && bench.wall.remaining() > 0; ++tick) {
    bench.step(autoplay(bench, 1), bench.events);
    warned_ticks += bench.help.doomed(bench.wall) == Bench::index(1, 1) ? 1 : 0;
  }
  EXPECT_EQ(bench.wall.remaining(), 0);
  EXPECT_GE(warned_ticks, ticks_in(3.9));
}

TEST(OpenSpace, ABallMeetsABrickThatIsPutUpInItsWay) {
  Bench bench("/////d");
  bench.wall.remove(Bench::index(0, 5));
  bench.throw_ball({75, 330}, {0, -1});
  bench.run(2);
  bench.wall.alter(Bench::index(0, 5), [](Brick& brick) { brick.hits = 1; });
  bench.run(40);
  EXPECT_FALSE(bench.at(0, 5).stands());
  EXPECT_GT(bench.ball().velocity().y, 0);
}

TEST(OpenSpace, ABallThatFliesOnIntoAnotherLevelMeetsItsBricks) {
  Bench bench;
  bench.throw_ball({75, 330}, {0, -1});
  bench.run(2);
  const Rally rally = bench.rally;
  bench.begin_level(Bench("/////d").wall);
  bench.rally = rally;
  bench.run(40);
  EXPECT_FALSE(bench.at(0, 5).stands());
  EXPECT_GT(bench.ball().velocity().y, 0);
}

TEST(OpenSpace, AShotMeetsABrickThatIsPutUpInItsWay) {
  Bench bench("/////d");
  bench.wall.remove(Bench::index(0, 5));
  bench.rally.shots.push_back({{75, 320}});
  bench.run(2);
  bench.wall.alter(Bench::index(0, 5), [](Brick& brick) { brick.hits = 1; });
  bench.run(24);
  EXPECT_FALSE(bench.at(0, 5).stands());
  EXPECT_TRUE(bench.rally.shots.empty());
}

TEST(LastBrickHelp, StaysAwayWhileManyBricksRemainAndThenBendsRisingBalls) {
  Bench bench("dddddddd", "", kMedium, true);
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
