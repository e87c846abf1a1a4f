// What each difficulty sets, and how the one for kids is gentler still.
#include <gtest/gtest.h>

#include "court/arcade_bench.h"

namespace broadside::court {
namespace {

struct DifficultyFacts {
  int index, lives, max_lives, narrowest, width, widest, slowest, fastest, points;
};

class EveryDifficulty : public testing::TestWithParam<DifficultyFacts> {};

TEST_P(EveryDifficulty, SetsLivesPaddleSpeedAndPoints) {
  const DifficultyFacts info = GetParam();
  ArcadeBench bench("d", "", info.index);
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
  ArcadeBench bench("dddx", "-!+", kKids);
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

}  // namespace
}  // namespace broadside::court
