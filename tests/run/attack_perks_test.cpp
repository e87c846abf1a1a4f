// The perks that change what the ball does, and those that break bricks for it.
#include <gtest/gtest.h>

#include "run/run_bench.h"

namespace broadside::run {
namespace {

TEST(BallPerks, HarpoonAndRoundShotGoThroughBricks) {
  RunBench harpoon({"harpoon"}, "c/c/c");
  harpoon.catch_at(0);
  harpoon.throw_ball({75, 220}, {0, -1});
  harpoon.pass(30);
  EXPECT_EQ(harpoon.broken(), harpoon.perk_number());

  RunBench round_shot({"round-shot"}, kOneRow);
  for (int catches = 1; catches <= round_shot.perk_number(); ++catches) {
    EXPECT_EQ(round_shot.arcade.rally.balls[0].pierces, 0);
    round_shot.catch_at(0);
  }
  EXPECT_EQ(round_shot.arcade.rally.balls[0].pierces, 12);
}

TEST(BallPerks, ConsortCountsBricks) {
  RunBench bench({"consort"}, kFullRows);
  for (int brick = 0; brick < bench.perk_number(); ++brick) {
    EXPECT_EQ(bench.balls(), 1);
    bench.hit_cell(brick % 14, 2 - brick / 14);
  }
  EXPECT_EQ(bench.balls(), 2);
  const std::int64_t before = bench.arcade.score;
  bench.hit_cell(13, 1);
  EXPECT_EQ(bench.arcade.score - before, 200 * bench.combo.value());
}

TEST(BallPerks, TheLodestoneBringsAWideShotHome) {
  RunBench bench({"lodestone"}, "..........d");
  bench.catch_at(0);
  bench.throw_ball({400, 540}, {0, -1});
  bench.pass(ticks_in(1.6));
  EXPECT_EQ(bench.broken(), 1);
  EXPECT_EQ(bench.combo.value(), 1 + bench.perk_number());
}

TEST(GunPerks, AKegTakesItsNeighbours) {
  RunBench bench({"powder-kegs"}, kFullRows);
  EXPECT_EQ(std::ssize(bench.signs()), bench.perk_number());
  bench.build[0].bricks = {court::ArcadeBench::index(5, 2)};
  bench.hit_cell(5, 2);
  bench.pass(30);
  EXPECT_EQ(bench.broken(), 6);
}

TEST(GunPerks, EachBreaksAsManyAsItSays) {
  const auto breaks = [](const char* perk, int by_ball, const std::function<void(RunBench&)>& act) {
    RunBench bench({perk},
                   "dddddddddddddd/dddddddddddddd/dddddddddddddd/dddddddddddddd/dddddddddddddd");
    act(bench);
    bench.pass(ticks_in(1));
    return (bench.broken() - by_ball) / static_cast<double>(bench.perk_number());
  };
  const auto hit_row = [](int bricks) {
    return [bricks](RunBench& bench) {
      for (int brick = 1; brick < bricks; ++brick) bench.hit_cell(14 - brick, 4);
      bench.hit(court::ArcadeBench::index(6), true);
    };
  };
  EXPECT_EQ(breaks("broadside", 0, [](RunBench& bench) { bench.catch_at(0); }), 1);
  EXPECT_EQ(breaks("st-elmos-fire", 5, hit_row(5)), 1);
  EXPECT_EQ(breaks("st-elmos-fire", 4, hit_row(4)), 0);
  EXPECT_EQ(breaks("raking-fire", 4, hit_row(4)), 2);
  EXPECT_EQ(breaks("ricochet", 0, [](RunBench& bench) { bench.touch_left_wall(); }), 1);
  EXPECT_EQ(breaks("wildfire", 1,
                   [](RunBench& bench) {
                     bench.hit_cell(5, 4);
                     bench.pass(ticks_in(7));
                   }),
            1);
}

TEST(GunPerks, TheMortarShellsTheMarkedBrickAndMarksAnother) {
  RunBench bench({"mortar"}, kFullRows);
  bench.build[0].brick = court::ArcadeBench::index(5, 1);
  for (int catches = 0; catches < bench.perk_number(); ++catches) {
    EXPECT_EQ(bench.broken(), 0);
    bench.catch_at(0);
  }
  bench.pass(30);
  EXPECT_EQ(bench.broken(), 9);
  EXPECT_EQ(bench.signs().size(), 1);
}

TEST(GunPerks, ShrapnelAndTheSwivelGunFireShots) {
  RunBench shrapnel({"shrapnel"}, kOneRow);
  for (const int column : {0, 2, 4}) shrapnel.hit_cell(column);
  EXPECT_EQ(std::ssize(shrapnel.motes), shrapnel.perk_number());

  RunBench swivel({"swivel-gun"}, kOneRow);
  swivel.park();
  swivel.pass(ticks_in(swivel.perk_number() + 0.9));
  EXPECT_EQ(swivel.broken(), 1);
}

}  // namespace
}  // namespace broadside::run
