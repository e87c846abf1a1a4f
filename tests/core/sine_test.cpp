// The sine that rules use.
#include "core/sine.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

namespace broadside {
namespace {

TEST(Sine, FollowsTheTrueOneAndStaysInRange) {
  for (int step = -2000; step <= 2000; ++step) {
    const double turns = step / 800.0;
    EXPECT_NEAR(sine(turns), std::sin(turns * 2 * std::numbers::pi), 1e-7);
    EXPECT_LE(std::abs(sine(turns)), 1);
  }
}

}  // namespace
}  // namespace broadside
