// The paddle, the ball, and the physics of classic play.
#include "court/rules/classic.h"

#include <gtest/gtest.h>

namespace broadside::court {
namespace {

Paddle centred_paddle() {
  return {kField, 500, 100, 10};
}

Ball ball_at(Vec center, Vec velocity) {
  Ball ball(5);
  ball.place(center);
  ball.set_velocity(velocity);
  return ball;
}

// With one more brick out of the way, so that the level does not end.
Classic court_with(const std::vector<Rect>& boxes, Vec center, Vec velocity) {
  std::vector<Brick> bricks;
  bricks.reserve(boxes.size() + 1);
  for (const Rect& box : boxes) bricks.push_back({.box = box, .score = 7});
  bricks.push_back({.box = {760, 2, 24, 18}});
  Classic classic({kField, Random(1), Wall(bricks), 0, 3}, centred_paddle(), 5);
  classic.ball = ball_at(center, velocity);
  return classic;
}

Outcome run(Classic& classic, int ticks, const Input& input = {}) {
  Events events;
  Outcome outcome = Outcome::rally;
  while (ticks-- > 0 && outcome == Outcome::rally) outcome = classic.step(input, events);
  return outcome;
}

TEST(Paddle, MovesSixUnitsByKeyAndStopsAtTheWalls) {
  Paddle paddle = centred_paddle();
  paddle.move_by_key(1);
  EXPECT_EQ(paddle.surface_center(), (Vec{406, 500}));
  for (int tick = 0; tick < 200; ++tick) paddle.move_by_key(-1);
  EXPECT_EQ(paddle.box().left, 0);
  paddle.steer({.aim = 800});
  EXPECT_EQ(paddle.box().right(), 800);
  paddle.reset_to_center();
  EXPECT_EQ(paddle.box(), (Rect{350, 500, 100, 10}));
}

TEST(Ball, MovesReversesAndReturnsToThePaddle) {
  Ball ball = ball_at({10, 10}, {2, 3});
  ball.move();
  EXPECT_EQ(ball.center(), (Vec{12, 13}));
  ball.reverse_x();
  EXPECT_EQ(ball.velocity(), (Vec{-2, 3}));
  ball.reverse_y();
  EXPECT_EQ(ball.velocity(), (Vec{-2, -3}));
  ball.reset_to_paddle(centred_paddle());
  EXPECT_EQ(ball.center(), (Vec{400, 495}));
  EXPECT_EQ(ball.velocity(), Vec{});
}

TEST(Ball, IsServedUpwardEitherWayWithinItsBounds) {
  Random random(3);
  Ball ball(5);
  Rect seen{0.85, 0.85, 0, 0};
  int leftward = 0;
  for (int serve = 0; serve < 2000; ++serve) {
    ball.set_random_direction_speed(random);
    const Vec speeds{std::abs(ball.velocity().x), -ball.velocity().y};
    seen = seen.joined(Rect::spanning(speeds, speeds));
    leftward += ball.velocity().x < 0 ? 1 : 0;
  }
  EXPECT_EQ(seen.top_left(), (Vec{0.85, 0.85}));
  EXPECT_NEAR(seen.right(), 2.995, 0.005);
  EXPECT_NEAR(seen.bottom(), 2.995, 0.005);
  EXPECT_NEAR(leftward, 1000, 100);
  ball.set_random_direction_speed(random, 7, 7);
  EXPECT_EQ(ball.velocity().y, -7);
}

TEST(Ball, KnowsWhenItIsPastTheTopOrASideButNotTheBottom) {
  for (const Vec past : {Vec{4.9, 300}, {795.1, 300}, {400, 4.9}}) {
    EXPECT_TRUE(ball_at(past, {}).check_hit_window(kField));
  }
  EXPECT_FALSE(ball_at({5, 5}, {}).check_hit_window(kField));
  EXPECT_FALSE(ball_at({400, 700}, {}).check_hit_window(kField));
  EXPECT_TRUE(ball_at({97, 96}, {}).check_hit({100, 100, 40, 18}));
  EXPECT_FALSE(ball_at({96, 96}, {}).check_hit({100, 100, 40, 18}));
}

TEST(Ball, AtACornerFlipsTheSquarerAxisAndTheOtherOnlyIfItMust) {
  const auto after = [](Vec velocity, Vec normal) {
    Ball ball = ball_at({}, velocity);
    ball.bounce(normal);
    return ball.velocity();
  };
  EXPECT_EQ(after({2, 2}, {-0.8, -0.6}), (Vec{-2, 2}));
  EXPECT_EQ(after({1, 3}, {-0.8, -0.6}), (Vec{-1, -3}));
  EXPECT_EQ(after({-1, 3}, {-0.8, -0.6}), (Vec{-1, -3}));
}

TEST(Classic, ABallMeetingABricksLeftSideGoesLeftAndDownAndScoresIt) {
  Classic classic = court_with({{100, 100, 48, 18}}, {90, 102}, {2, 1});
  run(classic, 5);
  EXPECT_EQ(classic.ball.velocity(), (Vec{-2, 1}));
  EXPECT_FALSE(classic.wall[0].stands());
  EXPECT_EQ(classic.score, 7);
}

TEST(Classic, ABallAt200UnitsATickBouncesOffAThinBrick) {
  Classic classic = court_with({{100, 200, 48, 18}}, {120, 320}, {1, -200});
  run(classic, 1);
  EXPECT_EQ(classic.ball.velocity(), (Vec{1, 200}));
  EXPECT_NEAR(classic.ball.center().y, 326, 1e-4);
}

TEST(Classic, ASeamBreaksBothBricksAndFlipsOnce) {
  for (const double gap : {0.0, 4.0}) {
    Classic classic = court_with({{100, 100, 48, 18}, {148 + gap, 100, 48, 18}},
                                 {147.5 + gap / 2, 126}, {0.3, -2});
    run(classic, 4);
    EXPECT_EQ(classic.score, 14);
    EXPECT_EQ(classic.ball.velocity(), (Vec{0.3, 2}));
  }
}

TEST(Classic, AnInsideCornerBreaksBothBricksAndFlipsEachAxisOnce) {
  Classic classic = court_with({{100, 100, 50, 25}, {150, 125, 50, 25}}, {140, 135}, {2, -2});
  run(classic, 4);
  EXPECT_EQ(classic.score, 14);
  EXPECT_EQ(classic.ball.velocity(), (Vec{-2, 2}));
}

TEST(Classic, APaddleSweepingIntoTheBallPushesItClearWithoutJitter) {
  Classic classic = court_with({}, {458, 503}, {-1, 0.2});
  for (int tick = 0; tick < 10; ++tick) {
    run(classic, 1, {.move = 1});
    ASSERT_GT(classic.ball.center().x, classic.paddle.box().right() + 5);
    ASSERT_EQ(classic.ball.velocity(), (Vec{1, 0.2}));
  }
}

TEST(Classic, ABallThatMeetsPaddleAndWallInOneTickLeavesBoth) {
  Classic classic = court_with({}, {794, 494}, {2, 2});
  run(classic, 1, {.aim = 800});
  EXPECT_EQ(classic.ball.velocity(), (Vec{-2, -2}));
  EXPECT_FALSE(classic.ball.check_hit_window(kField));
  EXPECT_FALSE(classic.ball.check_hit(classic.paddle.box()));
}

TEST(Classic, ABallSqueezedAgainstAWallGetsOut) {
  for (const int aim : {750, 741, 740, 739}) {
    Classic classic = court_with({}, {794, 503}, {2, 1});
    for (int tick = 0; tick < 30; ++tick) {
      run(classic, 1, {.aim = aim});
      ASSERT_FALSE(classic.ball.check_hit_window(kField));
      ASSERT_FALSE(classic.ball.check_hit(classic.paddle.box()));
    }
    EXPECT_GT(std::abs(classic.ball.center().y - 505), 20) << aim;
  }
}

TEST(Classic, ABallThatReachesTheBottomCostsALife) {
  Classic classic = court_with({}, {100, 590}, {1, 2});
  EXPECT_EQ(run(classic, 2), Outcome::rally);
  EXPECT_EQ(run(classic, 1), Outcome::life_lost);
  EXPECT_EQ(classic.lives, 2);
}

std::vector<Rect> random_rows(Random& random) {
  const double gap = 4.0 * random.below(2);
  std::vector<Rect> boxes;
  for (int row = 0; row < 12; ++row) {
    for (double left = random.below(30); left < 700; left = boxes.back().right() + gap) {
      boxes.push_back({left, 30 + row * (18 + 3 * gap), 12.0 * (2 + random.below(7)), 18});
    }
  }
  return boxes;
}

testing::AssertionResult keeps_its_promises(const Classic& classic, Vec speeds) {
  const Ball& ball = classic.ball;
  if (ball.check_hit_window(kField)) return testing::AssertionFailure() << "it left the field";
  if (ball.check_hit(classic.paddle.box())) {
    return testing::AssertionFailure() << "it is in the paddle";
  }
  if (Vec{std::abs(ball.velocity().x), std::abs(ball.velocity().y)} != speeds) {
    return testing::AssertionFailure() << "its speed changed";
  }
  for (const Brick& brick : classic.wall.bricks()) {
    if (brick.stands() && ball.check_hit(brick.box)) {
      return testing::AssertionFailure() << "it is in a brick";
    }
  }
  return testing::AssertionSuccess();
}

TEST(Classic, KeepsItsPromisesAtAnySpeedUnderAnyPaddle) {
  std::int64_t points = 0;
  for (int seed = 0; seed < 400; ++seed) {
    Random random(seed);
    const double fastest = std::array{3, 12, 60, 200}[seed % 4];
    const double across = random.uniform(0, fastest);
    const Vec speeds{across, random.uniform(0.1, fastest)};
    Classic classic = court_with(random_rows(random), {400, 450}, {speeds.x, -speeds.y});
    for (int tick = 0; tick < 800; ++tick) {
      const int near_ball = static_cast<int>(classic.ball.center().x) + random.below(141) - 70;
      const Input input =
          seed % 3 == 0 ? Input{.move = near_ball < classic.paddle.surface_center().x ? -1 : 1}
                        : Input{.aim = near_ball};
      if (run(classic, 1, input) != Outcome::rally) {
        classic.ball = ball_at({400, 450}, {-speeds.x, speeds.y});
      }
      ASSERT_TRUE(keeps_its_promises(classic, speeds)) << "seed " << seed << ", tick " << tick;
    }
    points += classic.score;
  }
  EXPECT_GT(points, 7 * 10'000);
}

}  // namespace
}  // namespace broadside::court
