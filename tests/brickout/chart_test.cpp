// Earning stars, and the chart that shows them.
#include <gtest/gtest.h>

#include <map>

#include "profile/results/progress.h"
#include "profile/results/scores.h"
#include "replay/share/challenge.h"
#include "replay/verify.h"
#include "shell/screens/screens.h"
#include "support/errors.h"
#include "support/levels.h"
#include "support/matches.h"

namespace broadside::shell {
namespace {

using StarsByLevel = std::map<int, int>;

class Campaign : public testing::Test, public TestApp {
 protected:
  void set_up() {
    app.go_to_launcher();
    choose("Brick Out");
  }
  void play_alone(int level) {
    set_up();
    choose("Level");
    choose(fmt::format("Level {}", level));
    choose("Play it alone");
  }
  void serve_and_miss() {
    press({"Space"});
    run(0.1);
    while (match().game().status() == Status::playing) app.session()->step({.aim = 0});
  }
  void finish_by_hand() {
    clear_level_by_hand(*this);
    run(1);
  }
  StarsByLevel stars() {
    return Progress(app.profile()).cleared(match_of("brickout", "arcade", 1));
  }
};

TEST_F(Campaign, ALevelPlayedAloneEarnsStarsThatTheChartShowsAndAWorseTryLeaves) {
  play_alone(3);
  finish_by_hand();
  EXPECT_TRUE(mentions(text(), "3 of 72 stars"));
  choose("Play again");
  serve_and_miss();
  finish_by_hand();
  EXPECT_TRUE(mentions(text(), "Level clear"));
  EXPECT_LT(match().game().summary().tallies.at(2).value, 3);
  EXPECT_EQ(stars(), (StarsByLevel{{3, 3}}));

  choose("Chart");
  EXPECT_EQ(target("Level 3").target.value, "Movable Type · 3 stars");
  EXPECT_EQ(app.outline().focused, target("Level 4").target.id);
  choose("Level 3");
  choose("Back");
  choose("Back");
  choose("Next level");
  EXPECT_EQ(match().setup().level, 4);
  EXPECT_EQ(match().setup().options.at("alone"), "on");
}

TEST_F(Campaign, TheChartSaysWhichAimWasMissed) {
  play_alone(3);
  EXPECT_TRUE(mentions(text(), "Level 3 alone"));
  serve_and_miss();
  finish_by_hand();
  choose("Chart");
  choose("Level 3");
  EXPECT_TRUE(mentions(text(), "Clear the level Missed: Lose no life"));
}

TEST_F(Campaign, PlayingAloneIsNotRememberedAndHasScoresOfItsOwn) {
  play_alone(1);
  finish_by_hand();
  EXPECT_EQ(Scores(app.profile()).all().at(0).variant, "one level");
  set_up();
  choose("Play");
  EXPECT_EQ(match().setup().level, 2);
  EXPECT_EQ(match().setup().options.at("alone"), "off");
}

TEST_F(Campaign, ALevelAloneDoesNotHideTheVoyageFromContinue) {
  set_up();
  choose("Play");
  press({"Space"});
  run(0.2);
  const std::string voyage = app.session()->path();
  play_alone(3);
  press({"Space"});
  run(0.2);
  app.go_to_launcher();
  choose("Continue");
  EXPECT_EQ(app.session()->path(), voyage);
}

TEST_F(Campaign, ALevelAloneIsResumedVerifiedAndShared) {
  play_alone(3);
  for (int tick = 0; tick < 1500; ++tick) app.session()->step(match().game().autoplay());
  const std::string path = app.session()->path();
  app.go_to_launcher();
  run(0.1);
  continue_game(app, path);
  choose("Resume");
  finish_by_hand();
  EXPECT_EQ(stars(), (StarsByLevel{{3, 3}}));
  const Verdict verdict = verify(Recording(test_games(), {path, read_bytes(path)}));
  EXPECT_TRUE(verdict.is_whole_and_unaided);
  EXPECT_TRUE(mentions(verdict.json, R"("stars":3)"));

  app.open_challenge(write_challenge(match(), false, disk).json);
  EXPECT_EQ(match().setup().level, 3);
  finish_by_hand();
  EXPECT_EQ(match().game().status(), Status::won);
}

TEST_F(Campaign, TheAutoplayerEarnsNothing) {
  app.play(Session(game_named("brickout"), setup_for("brickout", "arcade", 1)),
           {.autoplays = true});
  while (match().game().summary().level == 1) run(0.1, 10);
  EXPECT_TRUE(mentions(text(), "An assisted game earns no stars"));
  EXPECT_EQ(stars(), StarsByLevel{});
}

TEST_F(Campaign, ALevelsStarsAreToldUntilTheNextServe) {
  set_up();
  choose("Play");
  clear_level_by_hand(*this);
  run(2);
  EXPECT_TRUE(mentions(text(), "Level 1 earned 3 stars"));
  serve_and_miss();
  EXPECT_FALSE(mentions(text(), "earned"));
}

TEST_F(Campaign, TwoCopiesKeepEachOthersStarsAndAnOpenChartCatchesUp) {
  set_up();
  choose("Level");
  const Match campaign = match_of("brickout", "arcade", 1);
  Progress one(app.profile());
  Progress other(app.profile());
  one.note(campaign, {1, 3});
  other.note(campaign, {1, 2});
  other.note(campaign, {2, 2});
  app.refresh();
  EXPECT_TRUE(mentions(text(), "5 of 72 stars"));
}

TEST_F(Campaign, ALevelClearedBeforeThereWereStarsHasItsFirst) {
  Progress(app.profile()).note(match_of("brickout", "arcade", 1), {7, 0});
  set_up();
  choose("Level");
  EXPECT_EQ(target("Level 7").target.value, "Wet Ink · 1 star");
}

TEST_F(Campaign, TheChartStartsAVoyageFromTheSetUpOrFromAPause) {
  set_up();
  click_on("Level");
  click_on("Level 5");
  EXPECT_TRUE(mentions(text(), "Finish with two balls in play"));
  choose("Start from here");
  EXPECT_EQ(app.shown_game()->match.setup().level, 5);
  choose("Play");
  press({"Escape"});
  choose("Chart");
  press({"Right", "Return", "Return"});
  EXPECT_EQ(match().setup().level, 6);
  EXPECT_EQ(match().setup().options.at("alone"), "off");
}

TEST_F(Campaign, UpAndDownKeepToAColumnOfTheChart) {
  app.set_shape(ScreenShape::of(1280, 720));
  set_up();
  choose("Level");
  press({"Right", "Right", "Right", "Right", "Down"});
  EXPECT_EQ(app.outline().focused, target("Level 14").target.id);
  press({"Up"});
  EXPECT_EQ(app.outline().focused, target("Level 5").target.id);
}

}  // namespace
}  // namespace broadside::shell
