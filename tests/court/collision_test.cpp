// Overlap, sweeping and the broad phase.
#include <gtest/gtest.h>

#include <set>

#include "core/random.h"
#include "core/sweep.h"
#include "court/rules/collision/broad_phase.h"

namespace broadside {
namespace {

constexpr Rect kBrick{100, 100, 40, 18};

Vec random_point(Random& random, const Rect& within) {
  const double x = random.uniform(within.left, within.right());
  const double y = random.uniform(within.top, within.bottom());
  return {x, y};
}

TEST(Overlap, CountsATouchOnAFaceOrACorner) {
  EXPECT_TRUE(overlaps({{95, 110}, 5}, kBrick));
  EXPECT_FALSE(overlaps({{94.99, 110}, 5}, kBrick));
  EXPECT_TRUE(overlaps({{97, 96}, 5}, kBrick));
  EXPECT_FALSE(overlaps({{96, 96}, 5}, kBrick));
  EXPECT_TRUE(overlaps({{120, 110}, 1}, kBrick));
}

TEST(Sweep, GivesTheTimeAndNormalOfAFaceAtAnySpeed) {
  const Touch touch = sweep({{120, 223}, 5}, {0, -200}, kBrick).value();
  EXPECT_EQ(touch.time, 0.5);
  EXPECT_EQ(touch.normal, (Vec{0, 1}));
}

TEST(Sweep, RoundsTheCorners) {
  const Touch touch = sweep({{97, 86}, 5}, {0, 20}, kBrick).value();
  EXPECT_DOUBLE_EQ(touch.time, 0.5);
  EXPECT_DOUBLE_EQ(touch.normal.x, -0.6);
  EXPECT_DOUBLE_EQ(touch.normal.y, -0.8);
  EXPECT_FALSE(sweep({{86, 106}, 5}, {20, -20}, kBrick));
}

TEST(Sweep, StartingInOverlapTouchesOnlyWhenHeadingIn) {
  EXPECT_EQ(sweep({{97, 110}, 5}, {1, 0}, kBrick).value().time, 0);
  EXPECT_FALSE(sweep({{97, 110}, 5}, {-1, 0}, kBrick));
  EXPECT_FALSE(sweep({{97, 110}, 5}, {0, 0}, kBrick));
  EXPECT_EQ(sweep({{120, 102}, 5}, {0, 1}, kBrick).value().normal, (Vec{0, -1}));
}

TEST(Sweep, AgreesWithTheOverlapTest) {
  Random random(1);
  int touches = 0;
  for (int trial = 0; trial < 20'000; ++trial) {
    const Circle circle{random_point(random, kBrick.grown(40)), 5};
    const Vec travel = random_point(random, {-200, -200, 400, 400});
    if (overlaps(circle, kBrick)) continue;
    const auto touch = sweep(circle, travel, kBrick);
    const Vec clear_travel = travel * (touch ? touch->time : 1);
    for (int part = 0; part <= 100; ++part) {
      ASSERT_FALSE(overlaps({circle.center + clear_travel * (part / 100.0), 5 - 1e-9}, kBrick));
    }
    if (!touch) continue;
    ++touches;
    ASSERT_TRUE(overlaps({circle.center + clear_travel, 5 + 1e-9}, kBrick));
  }
  EXPECT_GT(touches, 1000);
}

TEST(BroadPhase, FindsEveryBoxThatMeetsAnAreaAndFewOthers) {
  Random random(2);
  std::vector<Rect> boxes(200);
  for (Rect& box : boxes) box = Rect::around(random_point(random, kField), 60, 18);
  const court::BroadPhase grid(boxes);
  for (int trial = 0; trial < 500; ++trial) {
    const Rect area = Rect::around(random_point(random, kField.grown(50)), 20, 20);
    std::set<std::size_t> near;
    grid.for_each_near(area, [&](std::size_t index) { near.insert(index); });
    for (std::size_t index = 0; index < boxes.size(); ++index) {
      ASSERT_TRUE(near.contains(index) || !boxes[index].intersects(area));
    }
    ASSERT_LT(near.size(), 20);
  }
}

TEST(Random, GivesThePublishedSplitMixSequence) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xe220a8397b1dcdaf);
  EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4);
}

}  // namespace
}  // namespace broadside
