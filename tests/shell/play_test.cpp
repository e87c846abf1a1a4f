// Playing through the shell: time, controls, pausing, sound and motion.
#include <gtest/gtest.h>

#include "support/errors.h"
#include "support/matches.h"

namespace broadside::shell {
namespace {

using Kind = Gesture::Kind;

class Playing : public testing::Test, public TestApp {
 protected:
  void start(std::string_view game, const std::string& mode = "classic",
             const PlayOptions& options = {}) {
    app.play(Session(game_named(game), setup_for(game, mode, 1)), options);
  }
  void serve_words() {
    start("words");
    press({"Space"});
    tick(2);
  }
  void tick(int ticks) {
    const std::int64_t until = match().tick() + ticks;
    while (match().tick() < until) app.advance(0.001);
  }
  double paddle_x() const { return see(match().game()).paddle->center().x; }
};

TEST_F(Playing, IsTheSameGameAtAnyFrameRate) {
  for (const double hertz : {30, 60, 144, 240}) {
    start("brickout", "classic", {.autoplays = true});
    run(10, hertz);
    EXPECT_NEAR(match().tick(), 1200, 1);
    Match straight = match_of("brickout", "classic", 1);
    autoplay_until(straight, [&] { return straight.tick() == match().tick(); });
    EXPECT_EQ(match().hash(), straight.hash());
  }
}

TEST_F(Playing, ADoubleClickDoesNotPressWhatItsFirstHalfBroughtUp) {
  serve_words();
  app.go_to_launcher();
  serve_words();
  app.go_to_launcher();
  click_on("Saved games", 10);
  const Vec on_delete = target("Delete").box.center();
  click(on_delete, 11);
  click(on_delete, 11.2);
  EXPECT_TRUE(mentions(text(), "Watch")) << "the other game";
  click(on_delete, 12);
  EXPECT_FALSE(mentions(text(), "Watch"));

  start("pirates");
  press({"Escape"});
  const Vec on_resume = target("Resume").box.center();
  click(on_resume, 20);
  click(on_resume, 20.2);
  run(1);
  EXPECT_EQ(match().game().summary().tallies.front().value, 0);
  click({400, 220}, 21);
  run(0.1);
  click({400, 220}, 21.1);
  run(0.1);
  EXPECT_EQ(match().game().summary().tallies.front().value, 2);
}

TEST_F(Playing, DoesNotLeapAfterAStall) {
  serve_words();
  app.advance(10);
  EXPECT_LE(match().tick(), 2 + 12);
}

TEST_F(Playing, StandsStillForAMomentWhenThePhoneIsTurned) {
  serve_words();
  app.set_shape(ScreenShape::of(390, 720));
  run(1.4);
  EXPECT_EQ(match().tick(), 2);
  run(0.6);
  EXPECT_NEAR(match().tick(), 60, 4);
}

TEST_F(Playing, RunsAtTheSpeedInTheSettings) {
  app.change_settings([](Settings& settings) { settings.speed = 0.25; });
  start("words");
  run(2);
  EXPECT_NEAR(match().tick(), 60, 1);
}

TEST_F(Playing, LosingTheFocusPausesEveryTimerAndReleasesTheKeys) {
  serve_words();
  app.handle({Kind::key_down, "Left"});
  tick(3);
  app.handle({Kind::interrupt});
  const std::string paused = match().hash();
  run(5);
  EXPECT_EQ(match().hash(), paused);
  EXPECT_FALSE(app.is_moving());
  press({"Escape"});
  run(0.4);
  EXPECT_EQ(match().hash(), paused) << "it waits a moment before it goes on";
  tick(10);
  EXPECT_EQ(paddle_x(), 400 - 3 * 6);
}

TEST_F(Playing, AHeldKeyMovesEveryTickAndTheLaterOfTwoWins) {
  serve_words();
  app.handle({Kind::key_down, "Left"});
  tick(10);
  EXPECT_EQ(paddle_x(), 340);
  app.handle({Kind::key_down, "Right"});
  app.handle({Kind::key_repeat, "Left"});
  tick(5);
  EXPECT_EQ(paddle_x(), 370);
  app.handle({Kind::key_up, "Right"});
  tick(1);
  EXPECT_EQ(paddle_x(), 364);
}

TEST_F(Playing, PressesShorterThanATickAreNotLostAndKeepTheirOrder) {
  start("words");
  app.handle({Kind::type, "１2"});
  press({"Return", "Right", "Right"});
  tick(20);
  EXPECT_EQ(lives_of(match()), 12);
  EXPECT_EQ(paddle_x(), 412);
}

TEST_F(Playing, ThePaddleDoesNotJumpUntilTheMouseMoves) {
  start("words");
  app.handle({Kind::point, "", {60, 570}});
  tick(1);
  click({60, 570});
  tick(5);
  EXPECT_EQ(paddle_x(), 400);
  app.handle({Kind::point, "", {200, 570}});
  tick(1);
  press({"Right"});
  tick(5);
  EXPECT_EQ(paddle_x(), 206);
}

TEST_F(Playing, AClickMeantForTheLastBallDoesNotQuit) {
  start("brickout");
  const Vec on_quit = quit_button().box.center();
  app.handle({Kind::point, "", on_quit});
  while (!match().is_over()) {
    click(on_quit);
    run(0.1);
  }
  click(on_quit);
  EXPECT_FALSE(app.wants_to_quit());
  run(1);
  click(on_quit);
  EXPECT_TRUE(app.wants_to_quit());
}

TEST_F(Playing, StartingAgainKeepsTheLivesThatWereTyped) {
  start("words");
  app.handle({Kind::type, "7"});
  press({"Space"});
  tick(5);
  press({"Escape"});
  click_on("Restart");
  EXPECT_EQ(match().tick(), 0);
  EXPECT_EQ(lives_of(match()), 7);
}

TEST_F(Playing, AFingerSteersFromAnywhereByHowFarItMoves) {
  serve_words();
  app.handle({Kind::press, "", {100, 900}, true});
  app.handle({Kind::point, "", {120, 900}, true});
  app.handle({Kind::point, "", {140, 900}, true});
  tick(1);
  EXPECT_EQ(paddle_x(), 460);
}

TEST_F(Playing, AKeyCanBeBoundInTheSettings) {
  app.go_to_launcher();
  click_on("Settings");
  click_on("Change");
  press({"Return", "J"});
  serve_words();
  press({"J"});
  tick(3);
  EXPECT_EQ(paddle_x(), 394);
}

TEST_F(Playing, EachEventHasItsOwnSoundAndARunRisesInPitch) {
  start("brickout", "classic", {.autoplays = true});
  while (!match().is_over()) run(1);
  start("brickout");
  for (int ball = 0; ball < 3; ++ball) {
    press({"Space"});
    run(2);
  }
  std::map<std::string, int> highest;
  for (const Sound& sound : device.sounds)
    highest[sound.name] = std::max(highest[sound.name], sound.semitones);
  for (const char* name : {"wall", "paddle", "brick", "lost-ball", "won", "lost"}) {
    EXPECT_TRUE(highest.contains(name)) << name;
  }
  EXPECT_GE(highest["brick"], 4);
  EXPECT_EQ(highest["wall"], 0);
}

TEST_F(Playing, ABrokenWordShedsItsLettersUnlessMotionIsReduced) {
  app.play(Session(game_named("words"), setup_for("words", "arcade", 1, "zzzzzzzz zzzzzzzz")),
           {.autoplays = true});
  while (score_of(match()) == 0) run(0.05);
  EXPECT_TRUE(mentions(text(), " z z z z z z z z "));
  app.change_settings([](Settings& settings) { settings.reduced_motion = true; });
  EXPECT_FALSE(mentions(text(), " z "));
  EXPECT_TRUE(mentions(text(), "+200"));
}

TEST_F(Playing, TheLauncherShowsBeforeItsPreviewsAndRestsOnlyOnceItHasThemAll) {
  app.change_settings([](Settings& settings) { settings.reduced_motion = true; });
  app.go_to_launcher();
  app.advance(0);
  EXPECT_FALSE(mentions(text(), "sister"));
  for (int frame = 0; frame < 10 && app.is_moving(); ++frame) app.advance(0.01);
  EXPECT_FALSE(app.is_moving());
  EXPECT_TRUE(mentions(text(), "sister"));
}

TEST_F(Playing, DroppedFilesGoToTheirGameAndErrorsShowInTheWindow) {
  app.go_to_launcher();
  app.open_file({"Mine", *setup_for("brickout", "arcade", 1).content.text});
  EXPECT_EQ(app.title(), "Brick Out");
  app.open_file({"<b>{}%s.txt", "plain words"});
  click_on("Play");
  EXPECT_EQ(app.title(), "Word Breaker: <b>{}%s.txt");
  app.attempt([&] { app.open_file({"photo.png", "\x89PNG\r\n\x1a\n"}); });
  EXPECT_TRUE(mentions(text(), "photo.png: it is an image"));
}

}  // namespace
}  // namespace broadside::shell
