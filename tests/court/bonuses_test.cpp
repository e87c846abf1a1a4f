// Every bonus.
#include <gtest/gtest.h>

#include <set>

#include "court/arcade_bench.h"

namespace broadside::court {
namespace {

struct BonusFacts {
  char symbol;
  Nature nature;
  int seconds;
  int points;
};

class EveryBonus : public testing::TestWithParam<BonusFacts> {};

TEST_P(EveryBonus, DropsFromItsBrickAndTakesEffectWhenCaught) {
  const BonusFacts info = GetParam();
  ArcadeBench bench("......d", std::string("......") + info.symbol);
  bench.strike(6);
  ASSERT_EQ(bench.rally.drops.size(), 1);
  const Bonus bonus = bench.rally.drops[0].bonus;
  EXPECT_EQ(kind_of(bonus).nature, info.nature);
  int ticks = 0;
  for (; !bench.rally.drops.empty(); ++ticks) bench.run(1);
  EXPECT_NEAR(seconds_in(ticks), (550 - 150) / (50 * 1.25), 0.02);
  if (bonus == Bonus::random) return;
  EXPECT_EQ(bench.score, 100 + info.points);
  EXPECT_NEAR(bench.rally.effects.ticks_left(bonus), ticks_in(info.seconds), 1);
}

constexpr Nature kGood = Nature::good;
constexpr Nature kBad = Nature::bad;
constexpr Nature kNeutral = Nature::neutral;
const std::vector<BonusFacts> kBonusFacts{
    {'0', kGood, 0, 200},  {'1', kGood, 0, 500},   {'2', kGood, 0, 1000}, {'3', kGood, 0, 2000},
    {'4', kGood, 0, 5000}, {'5', kGood, 0, 10000}, {'g', kGood, 20, 0},   {'+', kGood, 0, 0},
    {'l', kGood, 0, 0},    {'s', kGood, 20, 0},    {'m', kGood, 5, 0},    {'b', kGood, 0, 0},
    {'w', kGood, 10, 0},   {'p', kGood, 5, 0},     {'<', kGood, 20, 0},   {'j', kGood, 0, 0},
    {'*', kGood, 10, 0},   {'}', kGood, 20, 0},    {'-', kBad, 0, 0},     {'f', kBad, 1, 0},
    {'>', kBad, 20, 0},    {'d', kBad, 20, 0},     {'c', kBad, 10, 0},    {'~', kBad, 20, 0},
    {'{', kBad, 20, 0},    {'W', kBad, 10, 0},     {'?', kNeutral, 0, 0}, {'&', kNeutral, 0, 0},
    {'!', kNeutral, 0, 0}};
INSTANTIATE_TEST_SUITE_P(Arcade, EveryBonus, testing::ValuesIn(kBonusFacts));

TEST(Bonuses, AGoldShowerDropsAThousandFromBricksWithNoBonus) {
  ArcadeBench bench("dd", "l");
  bench.take(Bonus::gold_shower);
  bench.strike(0);
  bench.strike(1);
  EXPECT_EQ(bench.rally.drops.at(0).bonus, Bonus::life);
  EXPECT_EQ(bench.rally.drops.at(1).bonus, Bonus::points_1000);
}

TEST(Bonuses, ExpandShrinkAndLifeChangeOneAtATime) {
  ArcadeBench bench;
  bench.take(Bonus::expand);
  EXPECT_EQ(bench.paddle.box().width, 4 * 22.5);
  bench.take(Bonus::shrink);
  EXPECT_EQ(bench.paddle.box().width, 3 * 22.5);
  bench.take(Bonus::life);
  EXPECT_EQ(bench.lives, 6);
}

TEST(Bonuses, AStickyPaddleHoldsABallUntilFiredOrTimeRunsOut) {
  for (const bool fires : {true, false}) {
    ArcadeBench bench;
    bench.take(Bonus::sticky_paddle);
    bench.throw_ball({410, 530}, {0, 1});
    bench.run(ticks_in(19), {.aim = 400});
    bench.run(1, {.aim = 300});
    EXPECT_EQ(bench.ball().center(), (Vec{310, 542.5}));
    bench.run(fires ? 5 : ticks_in(1) + 5, {.action = fires});
    EXPECT_LT(bench.ball().center().y, 540);
    EXPECT_GT(bench.ball().velocity().x, 0);
  }
}

TEST(Bonuses, OnlyTheLastBallCostsALifeAndThatClearsEverything) {
  ArcadeBench bench;
  bench.throw_ball({100, 580}, {0, 1});
  for (const Bonus bonus : {Bonus::extra_ball, Bonus::expand, Bonus::gun}) bench.take(bonus);
  EXPECT_EQ(bench.run(20), Outcome::rally);
  ASSERT_EQ(bench.rally.balls.size(), 1);
  bench.rally.drops.push_back({Bonus::life, {100, 100}});
  bench.throw_ball({100, 580}, {0, 1});
  EXPECT_EQ(bench.run(20), Outcome::life_lost);
  EXPECT_EQ(bench.lives, 4);
  EXPECT_TRUE(bench.rally.drops.empty() && !bench.is_running(Bonus::gun));
  EXPECT_EQ(bench.paddle.box().width, 3 * 22.5);
}

TEST(Bonuses, TheFloorHoldsForASecondAfterItsTime) {
  ArcadeBench bench;
  bench.take(Bonus::floor);
  bench.run(ticks_in(10.7));
  bench.throw_ball({100, 560}, {0, 1});
  EXPECT_EQ(bench.run(40), Outcome::rally);
  bench.throw_ball({100, 560}, {0, 1});
  EXPECT_EQ(bench.run(40), Outcome::life_lost);
}

TEST(Bonuses, TheGunFiresEvery150MillisecondsAndHitsBothBricksOfASeam) {
  ArcadeBench bench("......cc");
  bench.take(Bonus::gun);
  bench.throw_ball({100, 300}, {0, -1});
  bench.run(19, {.action = true});
  bench.park();
  EXPECT_EQ(bench.rally.shots.size(), 2);
  bench.run(ticks_in(2));
  EXPECT_EQ(bench.at(6).hits, 1);
  EXPECT_EQ(bench.at(7).hits, 1);
}

TEST(Bonuses, SlowAndFastSetThePaceAndReplaceEachOther) {
  ArcadeBench bench("EE");
  bench.take(Bonus::fast);
  EXPECT_NEAR(length(bench.strike(0)), per_tick(430), 1e-9);
  bench.run(ticks_in(5));
  bench.take(Bonus::slow);
  EXPECT_NEAR(length(bench.strike(0)), per_tick(270), 1e-9);
  EXPECT_FALSE(bench.is_running(Bonus::fast));
}

TEST(Bonuses, TheJokerAppliesGoodItemsAndExtraTimeTwiceAndClearsTheRest) {
  ArcadeBench bench;
  for (const Bonus bonus : {Bonus::points_200, Bonus::gun, Bonus::shrink, Bonus::joker,
                            Bonus::reset, Bonus::extra_time}) {
    bench.rally.drops.push_back({bonus, {100, 100}});
  }
  bench.take(Bonus::joker);
  EXPECT_EQ(bench.score, 400);
  EXPECT_EQ(bench.rally.effects.ticks_left(Bonus::gun), ticks_in(5 + 5 + 7 + 7));
  EXPECT_EQ(bench.paddle.segments, 3);
  EXPECT_TRUE(bench.rally.drops.empty());
}

TEST(Bonuses, AnExplosiveBallMakesAnyCountingBrickExplodeInsteadOfItsOwnWay) {
  ArcadeBench bench("c!.#");
  bench.take(Bonus::explosive_ball);
  bench.strike(1);
  bench.strike(3);
  bench.run(18);
  EXPECT_EQ(bench.wall.remaining(), 1);
  EXPECT_TRUE(bench.at(3).stands());
}

TEST(Bonuses, EachMagnetDrawsOnlyItsOwnKindOfItem) {
  for (const Bonus magnet : {Bonus::bonus_magnet, Bonus::penalty_magnet}) {
    ArcadeBench bench;
    bench.take(Bonus::bonus_magnet);
    bench.take(magnet);
    bench.rally.drops = {
        {Bonus::life, {100, 100}}, {Bonus::shrink, {100, 100}}, {Bonus::reset, {100, 100}}};
    bench.run(ticks_in(1));
    EXPECT_NEAR(bench.rally.drops[0].center.x, magnet == Bonus::bonus_magnet ? 162.5 : 100, 1e-9);
    EXPECT_NEAR(bench.rally.drops[1].center.x, magnet == Bonus::bonus_magnet ? 100 : 162.5, 1e-9);
    EXPECT_EQ(bench.rally.drops[2].center.x, 100);
  }
}

TEST(Bonuses, FreezeStopsThePaddleAndRestartsWhileOthersAddUp) {
  ArcadeBench bench;
  for (const Bonus bonus : {Bonus::freeze, Bonus::freeze, Bonus::chaos, Bonus::chaos}) {
    bench.take(bonus);
  }
  EXPECT_EQ(bench.rally.effects.ticks_left(Bonus::chaos), ticks_in(20));
  bench.run(ticks_in(1), {.move = 1});
  EXPECT_EQ(bench.paddle.surface_center().x, 400);
  bench.run(1, {.move = 1});
  EXPECT_EQ(bench.paddle.surface_center().x, 406);
}

TEST(Bonuses, ChaosScattersBouncesOffBricksAndTheFrameButNotThePaddle) {
  ArcadeBench bench("...E");
  bench.take(Bonus::chaos);
  std::set<int> off_brick;
  std::set<int> off_frame;
  std::set<int> off_paddle;
  for (int bounce = 0; bounce < 30; ++bounce) {
    off_brick.insert(static_cast<int>(bench.strike(3).x * 3));
    for (auto* seen : {&off_frame, &off_paddle}) {
      bench.throw_ball({400, seen == &off_frame ? 33.0 : 542.0},
                       {0, seen == &off_frame ? -1.0 : 1.0});
      bench.run(1);
      seen->insert(static_cast<int>(bench.ball().velocity().x * 3));
    }
  }
  EXPECT_GT(off_brick.size(), 5);
  EXPECT_GT(off_frame.size(), 5);
  EXPECT_EQ(off_paddle, std::set{0});
}

TEST(Bonuses, AGhostPaddleTouchesNothingOnceItIsStill) {
  for (const int move : {0, 1}) {
    ArcadeBench bench;
    bench.take(Bonus::ghost_paddle);
    bench.run(ticks_in(0.2));
    bench.run(1, {.move = move});
    bench.throw_ball({400, 535}, {0, 1});
    EXPECT_EQ(bench.run(40), move == 0 ? Outcome::life_lost : Outcome::rally);
  }
}

TEST(Bonuses, AWeakBallDoesNoDamageTwoTimesInFive) {
  ArcadeBench bench("c");
  bench.take(Bonus::energy_ball);
  bench.take(Bonus::weak_ball);
  int harmless = 0;
  for (int hit = 0; hit < 1000; ++hit) {
    bench.wall.alter(ArcadeBench::index(0), [](Brick& brick) { brick.hits = 3; });
    bench.strike(0);
    harmless += bench.at(0).hits == 3 ? 1 : 0;
  }
  EXPECT_NEAR(harmless, 400, 50);
}

TEST(Bonuses, RandomActsAsEachOfTheOther28AndItsJokerDoesNothing) {
  ArcadeBench bench;
  bench.rally.drops = {{Bonus::life, {100, 100}}};
  std::set<Bonus> drawn;
  for (int draw = 0; draw < 600; ++draw) {
    bench.take(Bonus::random);
    drawn.insert(static_cast<Bonus>(bench.events.all().back().subject));
  }
  EXPECT_EQ(drawn.size(), 28);
  EXPECT_FALSE(drawn.contains(Bonus::random));
  EXPECT_EQ(bench.rally.drops.size(), 1);
}

TEST(Bonuses, ExtraTimeAddsToEveryRunningEffectAndResetEndsThem) {
  ArcadeBench bench;
  for (const Bonus bonus : {Bonus::gun, Bonus::darkness, Bonus::extra_time}) bench.take(bonus);
  EXPECT_EQ(bench.rally.effects.ticks_left(Bonus::gun), ticks_in(12));
  EXPECT_EQ(bench.rally.effects.ticks_left(Bonus::darkness), ticks_in(27));
  EXPECT_FALSE(bench.is_running(Bonus::floor));
  bench.take(Bonus::reset);
  EXPECT_FALSE(bench.is_running(Bonus::gun) || bench.is_running(Bonus::darkness));
}

}  // namespace
}  // namespace broadside::court
