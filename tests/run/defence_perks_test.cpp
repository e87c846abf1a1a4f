// The perks that keep the ball in play.
#include <gtest/gtest.h>

#include "run/run_bench.h"

namespace broadside::run {
namespace {

// Whether a ball that falls straight down at `x` is still in play a second later.
bool is_saved_by(std::initializer_list<const char*> perks, double x, double paddle_x = 400) {
  RunBench bench(perks, kOneRow);
  bench.arcade.paddle.reset_to(paddle_x);
  bench.throw_ball({x, 460}, {0, 1});
  return bench.pass(ticks_in(0.9)) == court::Outcome::rally;
}

TEST(DefencePerks, EachSavesABallThatWouldBeLost) {
  EXPECT_FALSE(is_saved_by({}, 460));
  EXPECT_TRUE(is_saved_by({"wide-beam"}, 460));
  EXPECT_TRUE(is_saved_by({"homeward"}, 460));
  EXPECT_FALSE(is_saved_by({"homeward"}, 560));
  EXPECT_TRUE(is_saved_by({"outriggers"}, 478));
  EXPECT_TRUE(is_saved_by({"jolly-boat"}, 440, 100));
  EXPECT_FALSE(is_saved_by({"jolly-boat"}, 700, 100));
  EXPECT_TRUE(is_saved_by({"safety-net"}, 480));
  EXPECT_FALSE(is_saved_by({"safety-net"}, 700));
}

TEST(DefencePerks, TheNetWorksOnceOnABoard) {
  RunBench bench({"safety-net"}, kOneRow);
  for (const court::Outcome outcome : {court::Outcome::rally, court::Outcome::life_lost}) {
    bench.throw_ball({480, 570}, {0, 1});
    EXPECT_EQ(bench.pass(30), outcome);
  }
}

TEST(DefencePerks, SlackWaterSlowsOnlyAFallingBallNearThePaddle) {
  RunBench bench({"slack-water"}, kOneRow);
  const auto speed_at = [&](double y, double way) {
    bench.throw_ball({200, y}, {0, way});
    bench.pass(1);
    return length(bench.arcade.rally.balls[0].ball.velocity()) / RunBench::kSpeed;
  };
  EXPECT_NEAR(speed_at(500, 1), 1 - bench.perk_number() / 100.0, 0.001);
  EXPECT_NEAR(speed_at(500, -1), 1, 0.001);
  EXPECT_NEAR(speed_at(300, 1), 1, 0.001);
}

TEST(DefencePerks, ShipwrightAndLastStandGoByTheBallsLeft) {
  EXPECT_EQ(RunBench({"shipwright", "shipwright"}, kOneRow).arcade.lives, 5);

  RunBench bench({"last-stand"}, kOneRow);
  bench.hit_cell(0);
  bench.arcade.lives = 1;
  bench.hit_cell(2);
  EXPECT_EQ(bench.arcade.score, 200 + bench.perk_number());
  EXPECT_EQ(bench.arcade.paddle.segments, 6);
}

}  // namespace
}  // namespace broadside::run
