// Runs through the whole shell: choosing on each device, unlocks, resuming and the daily run.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include "profile/results/unlocks.h"
#include "profile/saved/saved_games.h"
#include "replay/verify.h"
#include "run/rules/run_game.h"
#include "shell/screens/screens.h"
#include "support/levels.h"
#include "support/matches.h"

namespace broadside {
namespace {

using testing::IsSubstring;

class RunScreens : public testing::Test, public TestApp {
 protected:
  void set_up(const char* title = "Brick Out") {
    app.go_to_launcher();
    choose(title);
    choose("Run");
  }
  void start(const char* title = "Brick Out") {
    set_up(title);
    choose("Play");
  }
  const run::RunGame& game() const { return dynamic_cast<const run::RunGame&>(match().game()); }
  const std::string& pool() const { return match().setup().options.at("perks"); }

  // As a perfect player would, with no mark of the autoplayer's help.
  template <class Done>
  void play_until(Done is_done) {
    while (!match().is_over() && !is_done()) app.session()->step(game().autoplay());
    run(0.02);
  }
  void play_to_offer(int board = 2) {
    play_until([&] { return game().level() == board; });
  }
  void lose_the_run() {
    while (!match().is_over()) {
      const Input away{.aim = game().court().rally.balls[0].ball.center().x < 400 ? 800 : 0,
                       .action = true};
      app.session()->step(game().offered().empty() ? away : game().autoplay());
    }
    run(1);
  }
  const run::Perk* first_held() const {
    return game().run().build.empty() ? nullptr : game().run().build.front().perk;
  }
};

TEST_F(RunScreens, APerkIsChosenByKeysPadNumberOrClick) {
  const std::vector<std::function<void()>> ways{
      [&] {
        press({"Down", "Space"});
      },
      [&] {
        press({"Pad Down", "Pad A"});
      },
      [&] {
        EXPECT_TRUE(app.typing_area()) << "without one, a window sends no digits";
        app.handle({shell::Gesture::Kind::type, "2"});
      },
      [&] { click(app.outline().layout.find("choice 1")->box.center()); }};
  for (const std::function<void()>& way : ways) {
    start();
    play_to_offer();
    const run::Perk* second = game().offered()[1];
    way();
    run(0.1);
    EXPECT_EQ(first_held(), nullptr) << "a press meant for the ball";
    run(1);
    way();
    run(1);
    EXPECT_EQ(first_held(), second);
    EXPECT_EQ(game().status(), Status::ready);
  }
}

TEST_F(RunScreens, TappingFireIntoAnOfferChoosesNothing) {
  start();
  play_to_offer();
  for (int tap = 0; tap < 12; ++tap) {
    press({"Space"});
    run(0.3);
  }
  EXPECT_EQ(first_held(), nullptr);
  run(0.3);
  press({"Right", "Up", "Space"});
  run(0.1);
  EXPECT_NE(first_held(), nullptr);
}

TEST_F(RunScreens, ADailyRunGoesOnAndIsGivenUpOnlyAtASecondPress) {
  set_up();
  choose("Daily run");
  play_to_offer();
  app.go_to_launcher();
  run(0.1);
  EXPECT_PRED_FORMAT2(IsSubstring, "Daily run · Board 2", text());
  set_up();
  choose("Daily run");
  choose("Restart");
  EXPECT_EQ(game().level(), 2);
  choose("Yes, give up this run");
  EXPECT_EQ(game().level(), 1);
}

TEST_F(RunScreens, AClickBesideThePerksChoosesNothing) {
  start();
  play_to_offer();
  run(1);
  for (int y = 5; y < 600; y += 20) click({30, static_cast<double>(y)});
  run(1);
  EXPECT_EQ(game().offered().size(), 3);
  EXPECT_EQ(game().rerolls(), 1);
}

TEST_F(RunScreens, TwoPlayersChooseAndThenPlayOn) {
  set_up();
  choose("Paddles");
  choose("Play");
  play_to_offer();
  run(1);
  press({"Return"});
  run(1);
  ASSERT_NE(first_held(), nullptr);
  press({"Space"});
  run(0.1);
  EXPECT_EQ(game().players(), 2);
  EXPECT_EQ(game().status(), Status::playing);
}

TEST_F(RunScreens, AChoiceIsStillOpenAfterQuitting) {
  start();
  play_to_offer();
  run(1);
  choose("Reroll (1)");
  run(0.1);
  const run::Pool offered = game().offered();
  const std::string path = app.session()->path();
  app.go_to_launcher();
  run(0.1);

  shell::continue_game(app, path);
  choose("Resume");
  run(1);
  EXPECT_EQ(game().offered(), offered);
  EXPECT_EQ(game().rerolls(), 0);
  press({"Return"});
  run(0.1);
  EXPECT_EQ(first_held(), offered[0]);
  lose_the_run();
  EXPECT_FALSE(verify(shell::open_recording(app, path)).failure);
}

TEST_F(RunScreens, AFeatUnlocksPerksForLaterRunsOfBothGames) {
  start();
  EXPECT_EQ(pool(), "starter");
  play_to_offer(3);
  EXPECT_PRED_FORMAT2(IsSubstring, "The feat “Clear two boards in a run” has unlocked 4 perks",
                      text());
  lose_the_run();
  EXPECT_PRED_FORMAT2(IsSubstring, "Shipwright", text());

  const std::uint64_t seed = match().setup().seed;
  choose("Same seed");
  EXPECT_EQ(match().setup().seed, seed);
  EXPECT_EQ(pool(), "starter");
  lose_the_run();
  EXPECT_EQ(text().find("new perks"), std::string::npos);
  choose("New run");
  EXPECT_NE(match().setup().seed, seed);
  EXPECT_PRED_FORMAT2(IsSubstring, "+two-boards", pool());
  start("Word Breaker");
  EXPECT_PRED_FORMAT2(IsSubstring, "+two-boards", pool());
}

TEST_F(RunScreens, TheLastCardLeadsToTheNewPerksWhichComeFirst) {
  start();
  play_to_offer(3);
  lose_the_run();
  EXPECT_LT(target("See what your new perks do").box.top, target("New run").box.top);
  choose("See what your new perks do");
  const std::string list = text();
  EXPECT_LT(list.find("Done: "), list.find("Yours from the start"));
  press({"Escape"});
  choose("Watch");
  EXPECT_EQ(app.title(), "Replay");
}

TEST_F(RunScreens, BoardsOfAFewBricksEarnNoFeat) {
  for (const std::string& tiny : {std::string("word"), one_row_level("", "d")}) {
    app.go_to_launcher();
    app.open_file({"tiny", tiny});
    choose("Run");
    choose("Play");
    EXPECT_PRED_FORMAT2(IsSubstring, "too small to earn any feat", text());
    play_to_offer(3);
    ASSERT_TRUE(game().run().feats.any());
    EXPECT_EQ(Unlocks(app.profile()).pool(match().mode()), "starter");
  }
}

TEST_F(RunScreens, EveryBundledTextEarnsFeatsOnEitherField) {
  for (const std::uint64_t seed : {0, 1, 2}) {
    for (const char* field : {"wide", "tall"}) {
      broadside::Setup setup = setup_for("words", "run", seed);
      setup.options["field"] = field;
      app.play(Session(game_named("words"), setup));
      EXPECT_TRUE(game().earns_feats()) << setup.content.title << ' ' << field;
    }
  }
}

TEST_F(RunScreens, TheBuildShowsBeforeAServeOnAnUprightPhone) {
  app.set_shape(ScreenShape::of(390, 720));
  start("Word Breaker");
  play_to_offer();
  run(1);
  press({"Return"});
  run(1);
  const auto& nodes = app.outline().layout.nodes();
  EXPECT_EQ(std::count_if(
                nodes.begin(), nodes.end(),
                [&](const Layout::Node& node) { return node.target.label == first_held()->title; }),
            1);
}

TEST_F(RunScreens, TheDailyRowHasTodaysBest) {
  disk.time = 1'798'329'600;
  for (const auto& [day, points] : {std::pair{"26", 9000}, std::pair{"27", 1234}}) {
    Scores(app.profile())
        .enter({.key = {"brickout", "run", "0"},
                .variant = std::string("daily 2026-12-") + day,
                .result = points});
  }
  set_up();
  EXPECT_EQ(target("Daily run").target.value, "Today's best: 1,234");
  choose("Paddles: more");
  EXPECT_EQ(target("Daily run").target.value, "Play 2026-12-27");
  set_up("Word Breaker");
  EXPECT_EQ(target("Daily run").target.value, "Play 2026-12-27");
}

TEST_F(RunScreens, TheAutoplayerUnlocksNothing) {
  app.play(Session(game_named("brickout"), setup_for("brickout", "run", 1)), {.autoplays = true});
  play_to_offer(3);
  EXPECT_EQ(Unlocks(app.profile()).pool(match().mode()), "starter");
}

TEST_F(RunScreens, UnlocksOutliveDamageAndFeatsOfALaterVersion) {
  std::filesystem::create_directories(disk.data_folder());
  std::ofstream(disk.data_folder() + "/unlocks.jsonl")
      << R"({"format":1,"feat":"skip","recording":"a.broadside"})"
      << "\nnot JSON\n"
      << R"({"format":1,"feat":"moon-landing","recording":"b.broadside"})" << '\n'
      << R"({"format":1,"feat":"kraken","recording":"c.broadside"})" << '\n';
  start();
  EXPECT_EQ(pool(), "starter+kraken+skip");
  EXPECT_PRED_FORMAT2(IsSubstring, "moon-landing",
                      read_bytes(disk.data_folder() + "/unlocks.jsonl"));
}

TEST_F(RunScreens, TheDailyRunIsTheSameAllDayAndHasAResultToPaste) {
  disk.time = 1'798'329'600;  // 2026-12-27, at 0:00 UTC
  set_up();
  choose("Daily run");
  EXPECT_EQ(match().setup().seed, 20261227);
  EXPECT_EQ(pool(), "daily");
  app.handle({shell::Gesture::Kind::interrupt});
  choose("Restart");
  EXPECT_EQ(match().setup().seed, 20261227);
  play_to_offer();
  lose_the_run();
  choose("Copy the result");
  EXPECT_TRUE(
      device.clipboard.starts_with("Broadside: Brick Out\nDaily run 2026-12-27\n⭐❌⬛⬛⬛⬛⬛⬛\n"))
      << device.clipboard;
  choose("New run");
  EXPECT_TRUE(pool().starts_with("starter"));
}

TEST_F(RunScreens, TheNextRunReadsOn) {
  std::string book;
  for (int line = 0; line < 200; ++line) {
    book += fmt::format("Line {} is here, and then more. ", line);
  }
  app.go_to_launcher();
  app.open_file({"book.txt", book});
  choose("Run");
  choose("Play");
  play_to_offer(3);
  lose_the_run();
  choose("New run");
  EXPECT_EQ(match().setup().level, 3);
  app.open_file({"book.txt", book});
  EXPECT_PRED_FORMAT2(IsSubstring, "Continue from page 3", text());
}

}  // namespace
}  // namespace broadside
