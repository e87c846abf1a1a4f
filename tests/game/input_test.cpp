// A tick's input: its packed form, and fresh presses.
#include "game/input.h"

#include <gtest/gtest.h>

namespace broadside {
namespace {

TEST(Input, PacksIntoOneNumberAndBack) {
  const Input busy{-1, 1, 800, true, Spot{800, 600}, '~'};
  EXPECT_EQ(Input::unpacked(busy.packed()), busy);
  EXPECT_EQ(Input{}.packed(), 0);
  EXPECT_EQ(Input{.aim = 0}.packed(), 1);
  for (const std::int64_t impossible :
       {-1LL, 802LL, 2LL << 10, 1LL << 32, 802LL << 42, 1LL << 53}) {
    EXPECT_FALSE(Input::unpacked(impossible)) << impossible;
  }
}

TEST(Input, HoldsASecondPlayerInANumberThatJsonKeepsExact) {
  Input both{-1, 1, 800, true, Spot{800, 600}, '~'};
  for (const Steering& second : {Steering{.move = -1},
                                 {.move = 1, .action = true},
                                 {.aim = 0},
                                 {.aim = 800, .action = true}}) {
    both.second = second;
    EXPECT_EQ(Input::unpacked(both.packed()), both);
    EXPECT_LT(both.packed(), Fields::kMaxTotal);
  }
}

TEST(Presses, AreFreshOnlyOnTheFirstTick) {
  Presses presses;
  const Input held{.move = 1, .action = true};
  EXPECT_EQ(presses.fresh(held), held);
  EXPECT_EQ(presses.fresh(held), Input{});
  EXPECT_EQ(presses.fresh({.move = -1}).move, -1);
}

}  // namespace
}  // namespace broadside
