// A level's aims and stars, and playing it alone.
#include <gtest/gtest.h>

#include "brickout/helpers.h"
#include "core/json/fields_json.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/rules/arcade_rules.h"
#include "support/errors.h"
#include "support/huds.h"
#include "support/levels.h"
#include "support/matches.h"

namespace broadside::brickout {
namespace {

using Standing = std::array<bool, 3>;

// A court at the start of a level, which a test can put in any state.
struct AimsBench {
  explicit AimsBench(const Level& level, int players = 1)
      : arcade(empty_court(1), classic_paddle(),
               {.difficulty = court::kEasyDifficulty, .ball_radius = 5, .players = players}),
        aims(level, 1, arcade.rules) {
    arcade.begin_level(wall_of(level));
  }

  void break_all() {
    for (int index = 0; index < arcade.wall.size(); ++index) {
      if (arcade.wall[index].remains()) arcade.wall.remove(index);
    }
  }
  Standing standing() const { return aims.standing(arcade); }

  court::Arcade arcade;
  Aims aims;
};

std::string third_aim(const std::string& bricks, const std::string& bonuses,
                      const Options& options = {}, int number = 1) {
  const std::string level = one_row_level("", bricks, bonuses);
  Setup setup = setup_for("brickout", "arcade", 1, level + level + level);
  setup.options = options;
  return Match(game_named("brickout"), setup).look().aims_of(number).at(2);
}

TEST(Aims, TheThirdSuitsTheLevelsBricks) {
  EXPECT_EQ(third_aim("dddd", ""), "Finish within 0:25");
  EXPECT_EQ(third_aim("dddd", "+"), "Finish with a wider paddle");
  EXPECT_EQ(third_aim("dddd", "+bb"), "Finish with two balls in play");
  EXPECT_EQ(third_aim("dddd#@", "+bbm"), "Break a wall with the energy ball");
  EXPECT_TRUE(third_aim("dddd#@", "+bbm", {}, 3).starts_with("Finish within"));
  EXPECT_TRUE(third_aim("dddd", "+-").starts_with("Finish within"));
  EXPECT_TRUE(third_aim("ddddE#", "....++").starts_with("Finish within")) << "they never drop";
}

// Recordings hold the stars that these gave.
TEST(Aims, OfTheCampaignNeverChange) {
  const Match match = match_of("brickout", "arcade", 1);
  std::string thirds;
  for (int level = 1; level <= 24; ++level) {
    const Aims aims = dynamic_cast<const ArcadeBrickOut&>(match.game()).aims_at(level);
    thirds += fmt::format("{}{} ", "-tpbw"[static_cast<int>(aims.third())], aims.par_seconds());
  }
  EXPECT_EQ(thirds,
            "t95 p110 t105 b90 b70 t95 p110 p90 t105 w90 b95 t105 "
            "w100 t110 t100 t105 w110 t125 w135 t110 t140 w125 w140 t130 ");
}

TEST(Aims, ParAllowsForASlowerBallAndForNoHelp) {
  EXPECT_EQ(third_aim("dddd", "", {{"difficulty", "kids"}}), "Finish within 1:00");
  EXPECT_EQ(third_aim("dddd", "", {{"difficulty", "hard"}}), "Finish within 0:25");
  EXPECT_EQ(third_aim("dddd", "", {{"last-brick-help", "off"}}), "Finish within 0:35");
}

TEST(Aims, ParHoldsForAsLongAsTheClockShowsIt) {
  AimsBench bench(level_with("dddd"));
  bench.break_all();
  bench.arcade.rally.ticks = bench.arcade.level_ticks = ticks_in(26) - 1;
  EXPECT_EQ(bench.standing(), (Standing{true, true, true}));
  bench.arcade.rally.ticks = bench.arcade.level_ticks = ticks_in(26);
  EXPECT_EQ(bench.standing(), (Standing{true, true, false}));
}

TEST(Aims, OneThatNeedsABonusIsInReachUntilTheLastHasFallen) {
  AimsBench bench(level_with("dddd", "+"));
  EXPECT_TRUE(bench.standing()[2]);
  Events events;
  court::destroy_brick(bench.arcade, 0, events);
  EXPECT_TRUE(bench.standing()[2]) << "it is falling";
  bench.arcade.rally.drops.clear();
  EXPECT_FALSE(bench.standing()[2]);
}

TEST(Aims, ABonusThatIsStillFallingAtTheEndIsTooLate) {
  AimsBench bench(level_with("d", "+"));
  Events events;
  court::destroy_brick(bench.arcade, 0, events);
  EXPECT_EQ(bench.standing(), (Standing{true, true, false}));
}

TEST(Aims, AreMetByEitherPlayersPaddleASecondBallOrOneBrokenWall) {
  Events events;
  AimsBench wide(level_with("dd", "+"), 2);
  AimsBench balls(level_with("dd", "bb"));
  AimsBench wall(level_with("dd##", "m"));
  for (AimsBench* bench : {&wide, &balls, &wall}) {
    bench->break_all();
    EXPECT_EQ(bench->aims.stars_in_reach(bench->arcade), 2);
  }
  court::catch_bonus(wide.arcade, 1, court::Bonus::expand, events);
  court::catch_bonus(balls.arcade, 0, court::Bonus::extra_ball, events);
  wall.arcade.wall.remove(3);
  for (AimsBench* bench : {&wide, &balls, &wall}) {
    EXPECT_EQ(bench->aims.stars_in_reach(bench->arcade), 3);
  }
}

TEST(Aims, AreShownBeforeTheServeAndALostLifeCostsAStarOfThatLevelOnly) {
  Match match = match_of("brickout", "arcade", 1);
  EXPECT_EQ(hud_for(match.look()).card.value().aims.at(1).text, "Lose no life");
  EXPECT_EQ(hud_for(match.look()).stars, 3);
  hold(match, {.action = true});
  EXPECT_TRUE(mentions(said_by(hud_for(match.look())), "Time for a star: 1:35"));
  lose_the_ball(match);
  EXPECT_EQ(hud_for(match.look()).stars, 2);

  autoplay_until(match, [&] { return match.events().cleared().has_value(); });
  const Card card = hud_for(match.look()).card.value();
  EXPECT_FALSE(card.aims.at(1).is_lit);
  EXPECT_EQ(card.stars, 2);
  EXPECT_EQ(match.events().cleared().value().stars, 2);
  EXPECT_EQ(match.game().summary().tallies.at(2).value, 2);

  Match loaded(match.kind(), match.setup());
  parse_fields(print_fields([&](Fields& out) { match.fields(out); }),
               [&](Fields& in) { loaded.fields(in); });
  EXPECT_EQ(hud_for(loaded.look()).card.value().stars, 2);
  hold(loaded, {}, ticks_in(2));
  EXPECT_EQ(hud_for(loaded.look()).stars, 3);
}

TEST(Aims, ALevelWithNothingToBreakHasNone) {
  Match match = match_of("brickout", "arcade", 1, one_row_level("", "E#"));
  EXPECT_TRUE(match.look().aims_of(1).empty());
  autoplay(match);
  EXPECT_EQ(match.events().cleared().value().stars, 0);
}

TEST(LevelAlone, PlaysAsInTheVoyageAndEndsWithItsStars) {
  auto setup = setup_for("brickout", "arcade", 4);
  setup.level = 5;
  Match voyage(game_named("brickout"), setup);
  setup.options["alone"] = "on";
  Match alone(game_named("brickout"), setup);
  while (!alone.is_over()) {
    ASSERT_EQ(alone.hash(), voyage.hash());
    voyage.step(alone.game().autoplay());
    alone.step(alone.game().autoplay());
  }
  EXPECT_EQ(alone.game().status(), Status::won);
  EXPECT_EQ(voyage.game().status(), Status::playing);
  EXPECT_EQ(alone.game().summary().levels, 24);
  EXPECT_EQ(hud_for(alone.look()).card.value().stars, voyage.events().cleared().value().stars);
  EXPECT_TRUE(alone.look().message().starts_with("Level clear"));
  EXPECT_FALSE(voyage.stored_options().contains("alone"));
}

}  // namespace
}  // namespace broadside::brickout
