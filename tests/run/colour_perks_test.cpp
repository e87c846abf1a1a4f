// The perks that only Brick Out has.
#include <gtest/gtest.h>

#include "run/run_bench.h"

namespace broadside::run {
namespace {

TEST(ColourPerks, TheFlagPaysForOneColourAndThenChanges) {
  RunBench bench({"signal-flags"}, "gggggddddddggg");
  EXPECT_EQ(bench.signs().size(), 7);
  bench.hit_cell(0);
  bench.hit_cell(6);
  EXPECT_EQ(bench.arcade.score, 200 + bench.perk_number());
  bench.build[0].ticks = ticks_in(10) - 1;
  bench.pass(1);
  EXPECT_EQ(bench.arcade.wall[bench.build[0].brick].kind->name, "blue");
}

TEST(ColourPerks, RainbowPaysForAChangeOfColour) {
  RunBench bench({"rainbow"}, "d.d.g");
  for (const int column : {0, 2, 4}) bench.hit_cell(column);
  EXPECT_EQ(bench.combo.value(), 1 + 2 * bench.perk_number());
}

TEST(ColourPerks, AFloodKeepsToItsColour) {
  RunBench bench({"flood", "flood", "flood"}, "gdddg/.d.g./..d");
  bench.hit_cell(2, 2);
  EXPECT_EQ(bench.broken(), 5);
}

TEST(ColourPerks, TheLookingGlassKnocksTheTwin) {
  RunBench bench({"looking-glass", "looking-glass", "looking-glass"}, kOneRow);
  bench.hit_cell(2);
  EXPECT_FALSE(bench.arcade.wall[court::ArcadeBench::index(11)].stands());
  EXPECT_EQ(bench.broken(), 2);
}

TEST(ColourPerks, OpenChannelPaysForAWholeColumn) {
  RunBench bench({"open-channel"}, "d/d");
  bench.hit_cell(0, 1);
  EXPECT_EQ(bench.combo.value(), 1);
  bench.hit_cell(0, 0);
  EXPECT_EQ(bench.combo.value(), 1 + bench.perk_number());
}

}  // namespace
}  // namespace broadside::run
