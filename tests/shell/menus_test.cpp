// Working the menus by finger, keys and pad, and what they remember.
#include <gtest/gtest.h>

#include "core/text/strings.h"
#include "support/errors.h"
#include "support/matches.h"

namespace broadside::shell {
namespace {

using Kind = Gesture::Kind;

class Menus : public testing::Test, public TestApp {
 protected:
  Menus() { app.go_to_launcher(); }

  void hold_a_phone() { app.set_shape(ScreenShape::of(390, 720)); }
  void tap_on(std::string_view label) {
    const Vec at = target(label).box.center();
    swipe(at, at);
  }
  double scrolled() { return app.outline().layout.scroll_area().offset; }

  static File long_book() {
    std::string text;
    for (int line = 0; line < 4000; ++line)
      text += fmt::format("Line {} of the long tide.\n", line);
    return {"long.txt", text};
  }
};

TEST_F(Menus, ANewcomerIsPlayingInTwoTapsAndTheirOwnTextIsOneAway) {
  hold_a_phone();
  tap_on("Open a file");
  tap_on("Paste a text or link");
  EXPECT_EQ(device.file_requests, 1);
  EXPECT_EQ(device.clipboard_requests, 1);
  tap_on("Word Breaker");
  tap_on("Play");
  EXPECT_EQ(match().setup().options.at("field"), "tall");
  EXPECT_TRUE(mentions(text(), "Tap to serve"));
  swipe({200, 690}, {200, 690});
  run(0.1);
  EXPECT_EQ(match().game().status(), Status::playing);
}

TEST_F(Menus, OnAPhoneNoWordOfAGameIsUnder14PixelsAndTheFingerHasRoomBelow) {
  hold_a_phone();
  tap_on("Word Breaker");
  tap_on("Play");
  DisplayList list;
  app.draw(list);
  int words = 0;
  for (const DisplayList::Item& item : list.items()) {
    const auto* word = std::get_if<Text>(&item.primitive);
    if (word == nullptr) continue;
    ++words;
    EXPECT_GE(word->size, kSmallestType) << word->text;
    // The card may stand there, but no brick.
    EXPECT_TRUE(word->fit == Fit::wrap || item.bounds.bottom() < 720 - 100) << word->text;
  }
  EXPECT_GT(words, 40);
}

TEST_F(Menus, TurningThePhoneDoesNotDisturbTheGame) {
  app.play(Session(game_named("brickout"), setup_for("brickout", "arcade", 1)),
           {.autoplays = true});
  run(2);
  for (int turn = 0; turn < 10; ++turn) {
    app.set_shape(turn % 2 == 0 ? ScreenShape::of(390, 720) : ScreenShape::of(720, 390));
    text();
    run(1.5 + 0.5);  // It stands still, and then plays.
  }
  Match straight = match_of("brickout", "arcade", 1);
  autoplay_until(straight, [&] { return straight.tick() == match().tick(); });
  // Each wait runs into one more frame, of two ticks.
  EXPECT_NEAR(match().tick(), 240 + 10 * (60 - 2), 1);
  EXPECT_EQ(match().hash(), straight.hash());
}

TEST_F(Menus, HintsAreInTheWordsOfTheDeviceInHand) {
  app.change_settings(
      [](Settings& settings) { settings.keys[static_cast<int>(Control::action)] = "J"; });
  app.play(Session(game_named("words"), setup_for("words", "arcade", 1)));
  EXPECT_TRUE(mentions(text(), " J"));
  press({"Pad Left"});
  EXPECT_TRUE(mentions(text(), " A "));
  EXPECT_FALSE(mentions(text(), " J"));
  swipe({100, 300}, {300, 300});
  EXPECT_TRUE(mentions(text(), "Tap"));
}

TEST_F(Menus, AListScrollsByDragWheelKeysAndPadAndADragChoosesNothing) {
  hold_a_phone();
  app.open_file(long_book());
  click_on("Page");
  swipe({100, 600}, {100, 300});
  EXPECT_EQ(app.title(), "Choose a page");
  EXPECT_EQ(scrolled(), 300);
  app.handle({.kind = Kind::scroll, .at = {0, -70}});
  EXPECT_EQ(scrolled(), 230);
  press({"Pad L"});
  EXPECT_EQ(scrolled(), 0);
  for (int row = 0; row < 20; ++row) press({"Down"});
  const Layout::Node focused = *app.outline().layout.find(app.outline().focused);
  EXPECT_GT(scrolled(), 300);
  EXPECT_TRUE(app.outline().layout.scroll_area().box.encloses(focused.box));
}

TEST_F(Menus, AFlungListRunsOnAndComesToRest) {
  hold_a_phone();
  app.open_file(long_book());
  click_on("Page");
  app.handle({Kind::press, "", {100, 600}, true, 1});
  app.handle({Kind::point, "", {100, 500}, true, 1.05});
  app.handle({Kind::release, "", {100, 500}, true, 1.06});
  run(3);
  EXPECT_GT(scrolled(), 300);
  EXPECT_FALSE(app.is_moving());
}

TEST_F(Menus, AFarPageIsFoundByItsNumberAndKeptWhenTheRulesOrTheFieldChange) {
  app.open_file(long_book());
  click_on("Page");
  click_on("Search");
  app.handle({Kind::type, "1x00"});
  press({"Left", "Left", "Backspace"});
  click_on("Page 100");
  const auto first_number = [&] {
    for (const Seen::Brick& brick : see(app.shown_game()->match.game()).bricks) {
      if (const auto number = parse_whole<int>(brick.word)) return *number;
    }
    return -1;
  };
  const int line = first_number();
  EXPECT_GT(line, 1000);
  click_on("Field: next");
  EXPECT_EQ(app.shown_game()->match.setup().options.at("field"), "tall");
  EXPECT_NEAR(first_number(), line, 12);
  click_on("Classic");
  const Summary summary = app.shown_game()->match.game().summary();
  EXPECT_NEAR(1.0 * summary.level / summary.levels, line / 4000.0, 0.02);
}

TEST_F(Menus, ABookLeftOnAWideFieldGoesOnFromTheSameWordsOnATallOne) {
  app.open_file(long_book());
  click_on("Page");
  click_on("Page 50");
  click_on("Play");
  press({"Space"});
  run(0.1);
  const std::int64_t before = match().game().content_before(50);
  hold_a_phone();
  app.open_file(long_book());
  const Match& tall = app.shown_game()->match;
  EXPECT_LE(tall.game().content_before(tall.setup().level), before);
  EXPECT_GT(tall.game().content_before(tall.setup().level + 1), before);
}

TEST_F(Menus, ChoicesAreRememberedFromSetUpAndFromTheGame) {
  click_on("Brick Out");
  click_on("Difficulty: next");
  const std::string chosen = app.shown_game()->match.setup().options.at("difficulty");
  click_on("Classic");
  click_on("Arcade");
  click_on("Play");
  app.play(Session(game_named("brickout"), setup_for("brickout", "classic", 1)));
  click_on("Fast");
  run(0.1);
  app.go_to_launcher();
  click_on("Brick Out");
  EXPECT_NE(chosen, "easy");
  EXPECT_EQ(app.shown_game()->match.setup().options.at("difficulty"), chosen);
  click_on("Classic");
  EXPECT_EQ(app.shown_game()->match.game().pace(), 1.5);
}

TEST_F(Menus, ALaterLevelCanBeRetriedOrTheGameStartedOver) {
  for (const auto& [button, level] : {std::pair{"Retry night 2", 2}, {"Start over", 1}}) {
    app.play(Session(game_named("pirates"), setup_for("pirates", "arcade", 1)),
             {.autoplays = true});
    while (match().game().summary().level == 1) run(1);
    press({"Escape"});
    click_on(button);
    EXPECT_EQ(match().game().summary().level, level);
    EXPECT_EQ(match().tick(), 0);
  }
}

TEST_F(Menus, OnlyTheArrowsOfASettingChangeIt) {
  click_on("Settings");
  const Rect row = target("Volume").box;
  click({row.left + 30, row.center().y});
  press({"PageUp"});
  EXPECT_EQ(app.settings().volume, 70);
  click_on("Volume: less");
  press({"Left"});
  EXPECT_EQ(app.settings().volume, 50);
}

TEST_F(Menus, TheSystemsReducedMotionIsOnlyTheDefault) {
  device.able.asks_for_reduced_motion = true;
  device.able.can_fill_screen = false;
  app.refresh();
  EXPECT_TRUE(app.settings().reduced_motion);
  click_on("Settings");
  EXPECT_FALSE(mentions(text(), "Fullscreen"));
  click_on("Reduced motion");
  EXPECT_FALSE(App(test_games(), disk, disk, device).settings().reduced_motion);
}

TEST_F(Menus, WorkEvenIfPauseIsBoundToReturn) {
  app.change_settings(
      [](Settings& settings) { settings.keys[static_cast<int>(Control::pause)] = "Return"; });
  app.play(Session(game_named("words"), setup_for("words", "arcade", 1)));
  press({"Return", "End", "Return"});
  EXPECT_EQ(app.title(), "Broadside");
}

TEST_F(Menus, TheBrowsersBackLeadsOutOfAGameAScreenAtATime) {
  app.play(Session(game_named("words"), setup_for("words", "arcade", 1)));
  app.handle({Kind::back});
  EXPECT_EQ(app.title(), "Paused");
  EXPECT_FALSE(app.is_at_launcher());
  app.handle({Kind::back});
  EXPECT_TRUE(app.is_at_launcher());
}

TEST_F(Menus, AReplaysSpeedStepsToTheNextOneAndItsTimelineIsDragged) {
  app.change_settings([](Settings& settings) { settings.speed = 0.75; });
  app.open_file({"a.broadside", read_bytes(released("1.0/recordings/pirates-classic.broadside"))});
  click_on("Faster");
  EXPECT_TRUE(mentions(text(), " 1× "));
  const Rect track = target("Timeline").box;
  swipe(track.center(), {900, 0});
  EXPECT_TRUE(mentions(text(), "Afloat 0"));
}

}  // namespace
}  // namespace broadside::shell
