// The hierarchy of shapes: moving it and hitting it.
#include "games/pirates/content/shapes.h"

#include <gtest/gtest.h>

namespace broadside {
namespace {

Element circle(double x, double y, double radius) {
  return {Shape{Circle{{x, y}, radius}, kWhite}};
}

Element buried(Element element, int depth) {
  for (int level = 0; level < depth; ++level) element = {Hierarchy{std::move(element)}};
  return element;
}

std::vector<Shape> flattened(const Hierarchy& hierarchy) {
  std::vector<Shape> shapes;
  for_each_shape(hierarchy, [&](const Shape& shape) { shapes.push_back(shape); });
  return shapes;
}

TEST(Hierarchy, MovesEveryShapeAtEveryDepth) {
  Hierarchy all{circle(0, 0, 5), buried({Shape{Line{{1, 1}, {2, 2}}}}, 3),
                buried(circle(7, 8, 1), 10)};
  move_all(all, 10, -2);
  move_all(all, 0.5, 0);
  const std::vector<Shape> shapes = flattened(all);
  ASSERT_EQ(shapes.size(), 3);
  for (const Shape& shape : shapes) EXPECT_EQ(shape.moved, (Vec{10.5, -2}));
  EXPECT_EQ(shapes[2].circle(), (Circle{{17.5, 6}, 1}));
}

TEST(Hierarchy, AHitMarksEachCircleThatContainsThePoint) {
  Hierarchy all{circle(0, 0, 5), buried(circle(6, 0, 5), 10), circle(20, 0, 5)};
  EXPECT_EQ(check_hit(all, {3, 0}).size(), 2);
  const std::vector<Shape> shapes = flattened(all);
  EXPECT_TRUE(shapes[0].is_hit && shapes[1].is_hit);
  EXPECT_EQ(shapes[1].fill, kHitGreen);
  EXPECT_FALSE(shapes[2].is_hit);
  EXPECT_EQ(shapes[2].fill, kWhite);
  EXPECT_TRUE(check_hit(all, {3, 0}).empty());
}

TEST(Hierarchy, OnlyCirclesContainAnything) {
  const Rect box{-5, -5, 10, 10};
  EXPECT_FALSE(is_circle_containing({Ellipse{box}}, {}));
  EXPECT_FALSE(is_circle_containing({box}, {}));
  EXPECT_FALSE(is_circle_containing({Polygon{{{-5, -5}, {5, -5}, {0, 5}}}}, {}));
  const Shape round{Circle{{}, 5}};
  EXPECT_TRUE(is_circle_containing(round, {3, 4}));
  EXPECT_FALSE(is_circle_containing(round, {4, 4}));
}

}  // namespace
}  // namespace broadside
