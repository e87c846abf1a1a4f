// Each perk of both games does what its sentence says. A test takes its number from the perk, since
// the sentence does too.
#include <gtest/gtest.h>

#include "run/run_bench.h"

namespace broadside::run {
namespace {

int number_in(const RunBench& bench) {
  return bench.build.front().number();
}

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
  EXPECT_EQ(bench.combo.value(), 1 + number_in(bench));
}

TEST(ComboPerks, ThoseWithAPriceTakeIt) {
  const auto combo_after = [](const char* perk, const std::function<void(RunBench&)>& act) {
    RunBench bench({perk}, kOneRow);
    bench.hit_cell(0);
    EXPECT_EQ(bench.combo.value(), 1 + number_in(bench)) << perk;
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
  EXPECT_EQ(bullseye.combo.value(), 1 + number_in(bullseye) - 1);

  RunBench daredevil({"daredevil"}, kOneRow);
  for (const double offset : {0.0, 0.55, 0.65, -0.9}) daredevil.catch_at(offset);
  EXPECT_EQ(daredevil.combo.value(), 1 + 2 * number_in(daredevil));

  RunBench tacking({"tacking"}, kOneRow);
  for (const double offset : {-0.5, 0.5, 0.5}) tacking.catch_at(offset);
  EXPECT_EQ(tacking.combo.value(), 1 + 2 * number_in(tacking) - 1);
}

TEST(ComboPerks, BankShotPaysForOneBrickOffASideWall) {
  RunBench bench({"bank-shot"}, kOneRow);
  bench.hit_cell(0);
  bench.touch_left_wall();
  bench.hit_cell(2);
  bench.hit_cell(4);
  EXPECT_EQ(bench.combo.value(), 1 + number_in(bench));
}

TEST(ComboPerks, JugglerServesTwoAndPaysWhileBothAreUp) {
  RunBench bench({"juggler"}, kOneRow);
  bench.step({.action = true}, bench.events);
  EXPECT_EQ(bench.balls(), 2);
  bench.catch_at(0);
  bench.arcade.rally.balls.pop_back();
  bench.catch_at(0);
  EXPECT_EQ(bench.combo.value(), 1 + number_in(bench));
}

TEST(ComboPerks, DoubloonsPayOnlyWhenCaught) {
  for (const int column : {0, 7}) {
    RunBench bench({"doubloons"}, kOneRow);
    for (const int each : {2, 3, column}) bench.hit_cell(each);
    EXPECT_EQ(bench.motes.size(), 1);
    bench.pass(ticks_in(3));
    EXPECT_EQ(bench.combo.value(), column == 7 ? 1 + number_in(bench) : 1);
  }
}

TEST(ComboPerks, HeadStartAndAnchorSoftenAFall) {
  RunBench head_start({"head-start"}, kOneRow);
  head_start.catch_at(0, true);
  EXPECT_EQ(head_start.combo.value(), number_in(head_start));

  RunBench anchor({"anchor"}, kOneRow);
  anchor.combo.raise(199);
  anchor.catch_at(0, true);
  EXPECT_EQ(anchor.combo.value(), 100 + number_in(anchor));
}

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
    EXPECT_EQ(bench.arcade.score, 200 + number_in(bench)) << perk;
  };
  pays_once("crows-nest", [](RunBench& bench) {
    bench.hit_cell(0);
    bench.hit(court::Bench::index(2), true);
  });
  pays_once("treasure-map", [](RunBench& bench) {
    const int marked = bench.build[0].brick;
    bench.hit(marked == court::Bench::index(0) ? marked + 1 : marked - 1);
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
  while (bench.arcade.wall[court::Bench::index(0)].stands()) {
    bench.hit_cell(0);
    bench.pass(ticks_in(1));
    grown += bench.arcade.wall[court::Bench::index(0)].hits;
  }
  EXPECT_EQ(grown, number_in(bench));
}

TEST(PointPerks, SalvageHidesBonusesAndPaysForThem) {
  RunBench bench({"salvage"}, kFullRows);
  const std::vector<court::Brick>& bricks = bench.arcade.wall.bricks();
  EXPECT_EQ(std::count_if(bricks.begin(), bricks.end(),
                          [](const court::Brick& brick) { return brick.bonus.has_value(); }),
            3 + number_in(bench));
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
    EXPECT_EQ(bench.arcade.score, lost == 0 ? 100 + number_in(bench) : 100);
  }
}

TEST(BallPerks, HarpoonAndRoundShotGoThroughBricks) {
  RunBench harpoon({"harpoon"}, "c/c/c");
  harpoon.catch_at(0);
  harpoon.throw_ball({75, 220}, {0, -1});
  harpoon.pass(30);
  EXPECT_EQ(harpoon.broken(), number_in(harpoon));

  RunBench round_shot({"round-shot"}, kOneRow);
  for (int catches = 1; catches <= number_in(round_shot); ++catches) {
    EXPECT_EQ(round_shot.arcade.rally.balls[0].pierces, 0);
    round_shot.catch_at(0);
  }
  EXPECT_EQ(round_shot.arcade.rally.balls[0].pierces, 12);
}

TEST(BallPerks, ConsortCountsBricks) {
  RunBench bench({"consort"}, kFullRows);
  for (int brick = 0; brick < number_in(bench); ++brick) {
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
  EXPECT_EQ(bench.combo.value(), 1 + number_in(bench));
}

TEST(GunPerks, AKegTakesItsNeighbours) {
  RunBench bench({"powder-kegs"}, kFullRows);
  EXPECT_EQ(std::ssize(bench.signs()), number_in(bench));
  bench.build[0].bricks = {court::Bench::index(5, 2)};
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
    return (bench.broken() - by_ball) / static_cast<double>(number_in(bench));
  };
  const auto hit_row = [](int bricks) {
    return [bricks](RunBench& bench) {
      for (int brick = 1; brick < bricks; ++brick) bench.hit_cell(14 - brick, 4);
      bench.hit(court::Bench::index(6), true);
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
  bench.build[0].brick = court::Bench::index(5, 1);
  for (int catches = 0; catches < number_in(bench); ++catches) {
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
  EXPECT_EQ(std::ssize(shrapnel.motes), number_in(shrapnel));

  RunBench swivel({"swivel-gun"}, kOneRow);
  swivel.park();
  swivel.pass(ticks_in(number_in(swivel) + 0.9));
  EXPECT_EQ(swivel.broken(), 1);
}

// Whether a ball that falls straight down at `x` is still in play a second later.
bool is_saved_by(std::initializer_list<const char*> perks, double x, double paddle_x = 400) {
  RunBench bench(perks, kOneRow);
  bench.arcade.paddle.reset_to(paddle_x);
  bench.throw_ball({x, 460}, {0, 1});
  return bench.pass(ticks_in(0.9)) == court::Outcome::rally;
}

TEST(DefencePerks, EachSavesABallThatWouldBeLost) {
  EXPECT_FALSE(is_saved_by({}, 460));
  EXPECT_TRUE(is_saved_by({"wide-beam"}, 460));
  EXPECT_TRUE(is_saved_by({"homeward"}, 460));
  EXPECT_FALSE(is_saved_by({"homeward"}, 560));
  EXPECT_TRUE(is_saved_by({"outriggers"}, 478));
  EXPECT_TRUE(is_saved_by({"jolly-boat"}, 440, 100));
  EXPECT_FALSE(is_saved_by({"jolly-boat"}, 700, 100));
  EXPECT_TRUE(is_saved_by({"safety-net"}, 480));
  EXPECT_FALSE(is_saved_by({"safety-net"}, 700));
}

TEST(DefencePerks, TheNetWorksOnceOnABoard) {
  RunBench bench({"safety-net"}, kOneRow);
  for (const court::Outcome outcome : {court::Outcome::rally, court::Outcome::life_lost}) {
    bench.throw_ball({480, 570}, {0, 1});
    EXPECT_EQ(bench.pass(30), outcome);
  }
}

TEST(DefencePerks, SlackWaterSlowsOnlyAFallingBallNearThePaddle) {
  RunBench bench({"slack-water"}, kOneRow);
  const auto speed_at = [&](double y, double way) {
    bench.throw_ball({200, y}, {0, way});
    bench.pass(1);
    return length(bench.arcade.rally.balls[0].ball.velocity()) / RunBench::kSpeed;
  };
  EXPECT_NEAR(speed_at(500, 1), 1 - number_in(bench) / 100.0, 0.001);
  EXPECT_NEAR(speed_at(500, -1), 1, 0.001);
  EXPECT_NEAR(speed_at(300, 1), 1, 0.001);
}

TEST(DefencePerks, ShipwrightAndLastStandGoByTheBallsLeft) {
  EXPECT_EQ(RunBench({"shipwright", "shipwright"}, kOneRow).arcade.lives, 5);

  RunBench bench({"last-stand"}, kOneRow);
  bench.hit_cell(0);
  bench.arcade.lives = 1;
  bench.hit_cell(2);
  EXPECT_EQ(bench.arcade.score, 200 + number_in(bench));
  EXPECT_EQ(bench.arcade.paddle.segments, 6);
}

}  // namespace
}  // namespace broadside::run
