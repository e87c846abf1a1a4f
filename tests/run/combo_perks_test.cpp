// The combo, and the perks that raise it.
#include <gtest/gtest.h>

#include "run/run_bench.h"

namespace broadside::run {
namespace {

TEST(RunCombo, RisesWithEveryFourthBrickAndMultipliesPoints) {
  RunBench bench({}, kOneRow);
  for (int column = 0; column < 5; ++column) bench.hit_cell(column);
  EXPECT_EQ(bench.combo.value(), 2);
  EXPECT_EQ(bench.arcade.score, 3 * 100 + 2 * 200);
}

TEST(RunCombo, IsHalvedByAnEmptyReturnAndEndedByALostBall) {
  RunBench bench({}, kOneRow);
  bench.combo.raise(39);
  bench.catch_at(0);
  EXPECT_EQ(bench.combo.value(), 40);
  bench.catch_at(0, true);
  EXPECT_EQ(bench.combo.value(), 20);
  bench.throw_ball({100, 585}, {0, 1});
  EXPECT_EQ(bench.pass(20), court::Outcome::life_lost);
  EXPECT_EQ(bench.combo.value(), 1);
  EXPECT_EQ(bench.arcade.lives, 2);
}

TEST(ComboPerks, HotStreakPaysFromTheSecondHitOfAFlight) {
  RunBench bench({"hot-streak"}, kOneRow);
  bench.hit_cell(0);
  EXPECT_EQ(bench.combo.value(), 1);
  bench.hit_cell(2);
  bench.catch_at(0);
  bench.hit_cell(4);
  EXPECT_EQ(bench.combo.value(), 1 + bench.perk_number());
}

TEST(ComboPerks, ThoseWithAPriceTakeIt) {
  const auto combo_after = [](const char* perk, const std::function<void(RunBench&)>& act) {
    RunBench bench({perk}, kOneRow);
    bench.hit_cell(0);
    EXPECT_EQ(bench.combo.value(), 1 + bench.perk_number()) << perk;
    bench.combo.raise(100 - bench.combo.value());
    act(bench);
    return bench.combo.value();
  };
  EXPECT_EQ(combo_after("lee-shore", [](RunBench& bench) { bench.touch_left_wall(); }), 80);
  EXPECT_EQ(combo_after("lee-shore", [](RunBench& bench) { bench.touch_top(); }), 100);
  EXPECT_EQ(combo_after("low-ceiling", [](RunBench& bench) { bench.touch_top(); }), 90);
  EXPECT_EQ(combo_after("short-fuse", [](RunBench& bench) { bench.pass(ticks_in(5)); }), 90);
}

TEST(ComboPerks, ThoseOfThePaddleGoByWhereTheBallLands) {
  RunBench bullseye({"bullseye"}, kOneRow);
  bullseye.catch_at(0.3);
  bullseye.catch_at(0.4);
  EXPECT_EQ(bullseye.combo.value(), 1 + bullseye.perk_number() - 1);

  RunBench daredevil({"daredevil"}, kOneRow);
  for (const double offset : {0.0, 0.55, 0.65, -0.9}) daredevil.catch_at(offset);
  EXPECT_EQ(daredevil.combo.value(), 1 + 2 * daredevil.perk_number());

  RunBench tacking({"tacking"}, kOneRow);
  for (const double offset : {-0.5, 0.5, 0.5}) tacking.catch_at(offset);
  EXPECT_EQ(tacking.combo.value(), 1 + 2 * tacking.perk_number() - 1);
}

TEST(ComboPerks, BankShotPaysForOneBrickOffASideWall) {
  RunBench bench({"bank-shot"}, kOneRow);
  bench.hit_cell(0);
  bench.touch_left_wall();
  bench.hit_cell(2);
  bench.hit_cell(4);
  EXPECT_EQ(bench.combo.value(), 1 + bench.perk_number());
}

TEST(ComboPerks, JugglerServesTwoAndPaysWhileBothAreUp) {
  RunBench bench({"juggler"}, kOneRow);
  bench.step({.action = true}, bench.events);
  EXPECT_EQ(bench.balls(), 2);
  bench.catch_at(0);
  bench.arcade.rally.balls.pop_back();
  bench.catch_at(0);
  EXPECT_EQ(bench.combo.value(), 1 + bench.perk_number());
}

TEST(ComboPerks, DoubloonsPayOnlyWhenCaught) {
  for (const int column : {0, 7}) {
    RunBench bench({"doubloons"}, kOneRow);
    for (const int each : {2, 3, column}) bench.hit_cell(each);
    EXPECT_EQ(bench.motes.size(), 1);
    bench.pass(ticks_in(3));
    EXPECT_EQ(bench.combo.value(), column == 7 ? 1 + bench.perk_number() : 1);
  }
}

TEST(ComboPerks, HeadStartAndAnchorSoftenAFall) {
  RunBench head_start({"head-start"}, kOneRow);
  head_start.catch_at(0, true);
  EXPECT_EQ(head_start.combo.value(), head_start.perk_number());

  RunBench anchor({"anchor"}, kOneRow);
  anchor.combo.raise(199);
  anchor.catch_at(0, true);
  EXPECT_EQ(anchor.combo.value(), 100 + anchor.perk_number());
}

}  // namespace
}  // namespace broadside::run
