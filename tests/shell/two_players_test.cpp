// Two players at once through the shell, on each pair of devices.
#include <gtest/gtest.h>

#include "profile/results/scores.h"
#include "shell/screens/screens.h"
#include "support/errors.h"
#include "support/matches.h"

namespace broadside::shell {
namespace {

using Kind = Gesture::Kind;

class TwoPlayers : public testing::Test, public TestApp {
 protected:
  using Ways = std::pair<int, int>;

  // The window is 800 by 600, so a point on it is the same point of the field.
  TwoPlayers() { start("2"); }

  void start(const char* players, std::string_view game = "brickout", const char* mode = "arcade") {
    broadside::Setup setup = setup_for(game, mode, 1);
    setup.options["players"] = players;
    app.play(Session(game_named(game), setup));
  }
  double x_of(int player) const { return match().game().steered_x(player); }
  bool is_served() const { return match().game().status() == Status::playing; }

  // Which way each paddle goes while those keys, each on its gamepad, are held together.
  Ways ways_for(std::initializer_list<std::pair<const char*, int>> keys) {
    const std::array before{x_of(0), x_of(1)};
    for (const Kind kind : {Kind::key_down, Kind::key_up}) {
      for (const auto& [key, pad] : keys) app.handle({.kind = kind, .text = key, .source = pad});
      run(0.05);
    }
    const auto way = [&](int player) {
      return static_cast<int>(x_of(player) > before[player]) -
             static_cast<int>(x_of(player) < before[player]);
    };
    return {way(0), way(1)};
  }
  void move_mouse(std::initializer_list<double> path) {
    for (const double x : path) app.handle({Kind::point, "", {x, 500}});
    run(0.05);
  }
  void touch(Kind kind, int finger, Vec at) {
    app.handle({.kind = kind, .at = at, .is_touch = true, .source = finger});
    run(0.05);
  }
};

TEST_F(TwoPlayers, ShareAKeyboard) {
  EXPECT_TRUE(mentions(text(), "Player 1 Steer with A and D, and serve with W."));
  EXPECT_TRUE(mentions(text(), "Left and Right, and serve with Up. Or take the mouse."));
  EXPECT_EQ(ways_for({{"A", 0}}), Ways(-1, 0));
  EXPECT_EQ(ways_for({{"Right", 0}}), Ways(0, 1));
  EXPECT_EQ(ways_for({{"D", 0}, {"Left", 0}}), Ways(1, -1));
  EXPECT_FALSE(mentions(text(), "take the mouse"));
  EXPECT_FALSE(is_served());
}

TEST_F(TwoPlayers, EachOfTheirKeysServesEitherGame) {
  for (const char* game : {"words", "brickout"}) {
    for (const char* key : {"W", "Up", "Space", "Return", "Pad A"}) {
      start("2", game);
      press({key});
      run(0.05);
      EXPECT_TRUE(is_served()) << game << ' ' << key;
      EXPECT_FALSE(mentions(text(), "Player 1"));
    }
  }
}

TEST_F(TwoPlayers, InARunEachSteersTheirOwnAndEitherChoosesAPerk) {
  for (const char* game : {"words", "brickout"}) {
    app.go_to_launcher();
    press({"Tab"});  // with keys in hand
    start("2", game, "run");
    EXPECT_TRUE(mentions(text(), "Player 1 Steer with A and D")) << game;
    EXPECT_EQ(ways_for({{"D", 0}, {"Pad Left", 5}}), Ways(1, -1)) << game;
    while (match().game().offer().choices.empty()) app.session()->step(match().game().autoplay());
    run(1);
    ways_for({{"Pad A", 5}});
    EXPECT_TRUE(match().game().offer().choices.empty()) << game;
    EXPECT_EQ(ways_for({{"A", 0}, {"Pad Right", 5}}), Ways(-1, 1)) << game;
  }
}

TEST_F(TwoPlayers, TheMouseTakesThePaddleThatTheKeysLeave) {
  move_mouse({500, 650});
  EXPECT_EQ(ways_for({{"A", 0}}), Ways(-1, 0));
  EXPECT_EQ(x_of(1), 650);
  EXPECT_TRUE(mentions(text(), "Player 2 Steer with the mouse"));

  app.go_to_launcher();
  start("2");
  move_mouse({500, 650});
  EXPECT_EQ(ways_for({{"Left", 0}}), Ways(0, -1));
  move_mouse({600, 100});
  EXPECT_EQ(x_of(0), 100);
  EXPECT_TRUE(mentions(text(), "Player 1 Steer with the mouse"));
  click({100, 500});
  run(0.05);
  EXPECT_TRUE(is_served());
}

TEST_F(TwoPlayers, ANudgedMouseTakesNobodysPaddleButASweptOneDoes) {
  ways_for({{"Left", 0}, {"A", 0}});
  const std::pair before{x_of(0), x_of(1)};
  move_mouse({300, 340, 400});
  EXPECT_EQ(std::pair(x_of(0), x_of(1)), before);
  move_mouse({700});
  EXPECT_EQ(std::pair(x_of(0), x_of(1)), std::pair(before.first, 700.0));
}

TEST_F(TwoPlayers, EachGamepadKeepsItsPaddleThroughAPauseAndARestart) {
  EXPECT_EQ(ways_for({{"Pad Left", 7}}), Ways(-1, 0));
  EXPECT_TRUE(mentions(text(), "Player 2 Take another gamepad"));
  move_mouse({500, 600});
  EXPECT_EQ(ways_for({{"Pad Left", 3}, {"Pad Left", 7}}), Ways(-1, -1));
  press({"Escape"});
  choose("Restart");
  app.handle({.kind = Kind::tilt, .at = {1, 0}, .source = 3});
  app.handle({.kind = Kind::tilt, .at = {0, 0}, .source = 7});
  EXPECT_EQ(ways_for({}), Ways(0, 1));
}

TEST_F(TwoPlayers, AGamepadThatIsPulledOutPausesAndLeavesItsPaddleToTheNext) {
  ways_for({{"Pad Left", 1}, {"Right", 0}});
  app.handle({.kind = Kind::tilt, .at = {1, 0}, .source = 1});
  app.handle({.kind = Kind::unplug, .source = 1});
  choose("Resume");
  EXPECT_EQ(ways_for({}), Ways(0, 0));
  EXPECT_EQ(ways_for({{"Pad Right", 2}, {"Left", 0}}), Ways(1, -1));
}

TEST_F(TwoPlayers, EachFingerDragsThePaddleOfTheHalfThatItLandedOn) {
  const std::pair before{x_of(0), x_of(1)};
  touch(Kind::press, 0, {700, 580});
  touch(Kind::press, 1, {380, 580});
  EXPECT_TRUE(mentions(text(), "Player 2 Drag on the right half"));
  touch(Kind::point, 0, {660, 580});
  touch(Kind::point, 1, {430, 580});
  EXPECT_EQ(std::pair(x_of(0), x_of(1)), std::pair(before.first + 100, before.second - 80));

  touch(Kind::release, 0, {660, 580});
  touch(Kind::point, 1, {420, 580});
  EXPECT_EQ(x_of(0), before.first + 80);
  EXPECT_FALSE(is_served()) << "a drag is no tap";
  touch(Kind::press, 0, {700, 580});
  touch(Kind::release, 0, {700, 580});
  EXPECT_TRUE(is_served());
}

TEST_F(TwoPlayers, OneFingerPausesWhileTheOtherSteers) {
  touch(Kind::press, 0, {100, 580});
  const Vec button = target("Pause").box.center();
  touch(Kind::press, 1, button);
  touch(Kind::point, 0, {150, 580});
  touch(Kind::release, 1, button);
  EXPECT_EQ(app.title(), "Paused");
  EXPECT_FALSE(is_served());
}

TEST_F(TwoPlayers, TheirKeysCanBeChangedAndThenComeBeforePause) {
  app.push(keys_screen(app));
  choose("Player 2: right");
  press({"P"});
  choose("Back");
  EXPECT_TRUE(mentions(text(), "Steer with Left and P"));
  EXPECT_EQ(ways_for({{"P", 0}}), Ways(0, 1));
  EXPECT_EQ(load_settings(app.profile()).keys, Settings{}.keys);
}

TEST_F(TwoPlayers, ALonePlayerIsHeardOnOneFingerAndOnAllGamepadsAsOne) {
  start("1");
  touch(Kind::press, 0, {100, 580});
  touch(Kind::press, 1, {700, 580});
  touch(Kind::point, 1, {600, 580});
  touch(Kind::interrupt, 1, {});
  EXPECT_EQ(x_of(0), 400);
  touch(Kind::point, 0, {120, 580});
  EXPECT_EQ(x_of(0), 430);

  // Some gamepads show up twice.
  app.go_to_launcher();
  for (const int pad : {0, 1}) app.handle({.kind = Kind::key_down, .text = "Pad A", .source = pad});
  EXPECT_EQ(app.title(), "Word Breaker");
}

TEST_F(TwoPlayers, TheirScoresHaveATableAndANameOfTheirOwn) {
  app.change_settings([](Settings& settings) {
    settings.player_name = "Ann";
    settings.team_name = "Ann and Bo";
  });
  for (const char* players : {"1", "2"}) {
    start(players);
    while (!match().is_over()) {
      press({"Space"});
      run(0.1, 10);
    }
  }
  const std::vector<Score> scores = Scores(app.profile()).all();
  ASSERT_EQ(scores.size(), 2);
  EXPECT_FALSE(scores[0].is_rival_of(scores[1]));
  EXPECT_EQ(scores[0].name, "Ann");
  EXPECT_EQ(scores[1].name, "Ann and Bo");
}

}  // namespace
}  // namespace broadside::shell
