// Bricks that walls shut off from the ball.
#include <gtest/gtest.h>

#include "games/brickout/content/level_set.h"
#include "games/brickout/content/sealed.h"

namespace broadside::brickout {
namespace {

Level typed_level(const std::string& bricks, const std::string& bonuses = "") {
  return read_level_set("Level:\n\n\nBricks:\n" + bricks + "\nBonus:\n" + bonuses).levels.at(0);
}

TEST(SealedBricks, AreThoseThatNoBallOrBlastReaches) {
  const std::vector<int> none;
  const std::vector<int> corner{0};
  EXPECT_EQ(sealed_cells(typed_level("dE\nEE")), corner);
  EXPECT_EQ(sealed_cells(typed_level("dE\nE.")), corner) << "a ball does not pass a corner";
  EXPECT_EQ(sealed_cells(typed_level("dE\ncE")), none);
  EXPECT_EQ(sealed_cells(typed_level("#E\nEE")), none) << "a wall may stay";

  EXPECT_EQ(sealed_cells(typed_level("dE\nE*")), none);
  EXPECT_EQ(sealed_cells(typed_level("ddE\nEE*")), corner) << "a blast takes only neighbours";
  EXPECT_EQ(sealed_cells(typed_level("d*E\nEE*")), none);
  EXPECT_EQ(sealed_cells(typed_level("dE\nEd")), corner);
  EXPECT_EQ(sealed_cells(typed_level("dE\nEd", "..\n.*")), none);

  EXPECT_EQ(sealed_cells(typed_level("d#.d\n##", "...m")), none);
  EXPECT_EQ(sealed_cells(typed_level("d#.d\n##", "m")), corner) << "the energy is inside";
  EXPECT_EQ(sealed_cells(typed_level("dE.d\nEE", "...m")), corner);
}

}  // namespace
}  // namespace broadside::brickout
