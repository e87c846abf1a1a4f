// The perks that make bricks worth more.
#include <gtest/gtest.h>

#include "run/run_bench.h"

namespace broadside::run {
namespace {

TEST(PointPerks, PercentagesAddUp) {
  RunBench bench({"full-sail", "plank"}, kOneRow);
  bench.hit_cell(0);
  EXPECT_EQ(bench.arcade.score, 100 + bench.build[0].number() + bench.build[1].number());
  EXPECT_EQ(bench.arcade.paddle.segments, 3);
  EXPECT_DOUBLE_EQ(bench.arcade.rules.difficulty.slowest, 1.1 * RunBench::kSpeed);
}

TEST(PointPerks, EachPaysForItsOwnBricksAlone) {
  const auto pays_once = [](const char* perk, const std::function<void(RunBench&)>& hit_two) {
    RunBench bench({perk}, kOneRow);
    hit_two(bench);
    EXPECT_EQ(bench.arcade.score, 200 + bench.perk_number()) << perk;
  };
  pays_once("crows-nest", [](RunBench& bench) {
    bench.hit_cell(0);
    bench.hit(court::ArcadeBench::index(2), true);
  });
  pays_once("treasure-map", [](RunBench& bench) {
    const int marked = bench.build[0].brick;
    bench.hit(marked == court::ArcadeBench::index(0) ? marked + 1 : marked - 1);
    bench.hit(marked);
    EXPECT_TRUE(bench.arcade.wall[bench.build[0].brick].remains());
  });
  pays_once("sand-glass", [](RunBench& bench) {
    bench.hit_cell(0);
    bench.arcade.level_ticks = ticks_in(35);
    bench.hit_cell(2);
  });
  pays_once("lighthouse", [](RunBench& bench) {
    bench.hit_cell(0);
    bench.hit_cell(7);
  });
  pays_once("spyglass", [](RunBench& bench) {
    bench.hit_cell(0);
    bench.hit_cell(2);
  });
}

TEST(PointPerks, TheSpyglassShowsWhereTheBallLands) {
  RunBench bench({"spyglass"}, kOneRow);
  bench.throw_ball({300, 442.5}, {1, 1});
  EXPECT_EQ(bench.signs().at(0).points.at(0), (Vec{400, 542.5}));
}

TEST(PointPerks, BarnaclesGrowBackOnlySoOften) {
  RunBench bench({"barnacles"}, kOneRow);
  int grown = 0;
  while (bench.arcade.wall[court::ArcadeBench::index(0)].stands()) {
    bench.hit_cell(0);
    bench.pass(ticks_in(1));
    grown += bench.arcade.wall[court::ArcadeBench::index(0)].hits;
  }
  EXPECT_EQ(grown, bench.perk_number());
}

TEST(PointPerks, SalvageHidesBonusesAndPaysForThem) {
  RunBench bench({"salvage"}, kFullRows);
  const std::vector<court::Brick>& bricks = bench.arcade.wall.bricks();
  EXPECT_EQ(std::count_if(bricks.begin(), bricks.end(),
                          [](const court::Brick& brick) { return brick.bonus.has_value(); }),
            3 + bench.perk_number());
  bench.park();
  bench.arcade.rally.drops = {{court::Bonus::expand, bench.arcade.paddle.surface_center()}};
  bench.pass(1);
  EXPECT_EQ(bench.arcade.score, 600);
}

TEST(PointPerks, PrizeMoneyIsForAFlawlessBoard) {
  for (const int lost : {0, 1}) {
    RunBench bench({"prize-money"}, "");
    bench.results.back().lost = lost;
    bench.hit(brickout::kColumns - 1);
    EXPECT_EQ(bench.arcade.score, lost == 0 ? 100 + bench.perk_number() : 100);
  }
}

}  // namespace
}  // namespace broadside::run
