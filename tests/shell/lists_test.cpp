// The shelf, the saved games and the best scores: finding, deleting and undoing.
#include <gtest/gtest.h>

#include <filesystem>

#include "profile/saved/saved_games.h"
#include "profile/saved/shelf.h"
#include "support/errors.h"
#include "support/matches.h"

namespace broadside::shell {
namespace {

using Kind = Gesture::Kind;

class Lists : public testing::Test, public TestApp {
 protected:
  Lists() { app.go_to_launcher(); }

  void play_pasted(const std::string& words) {
    app.open_pasted_text(words);
    click_on("Play");
    press({"Space"});
    run(0.1);
    app.go_to_launcher();
  }
  void search(const std::string& words) {
    click_on("Search");
    app.handle({Kind::edit, words});
  }
  void open_texts() {
    app.go_to_launcher();
    click_on("Word Breaker");
    click_on("Text");
  }
  std::size_t saved() { return list_saved_games(test_games(), app.profile()).size(); }
};

TEST_F(Lists, APastedTextIsNamedByItsFirstWords) {
  app.open_pasted_text("\n  It was a dark\r\nand stormy night, and the rain fell in torrents.");
  EXPECT_EQ(app.shown_game()->match.setup().content.title,
            "It was a dark and stormy night, and the…");
}

TEST_F(Lists, WhatWasBroughtStaysOnTheShelfUnplayedUntilItIsRemoved) {
  for (int number = 0; number < 7; ++number)
    app.open_pasted_text(fmt::format("notes number {}", number));
  app.open_pasted_text("notes number 0");
  EXPECT_EQ(list_shelf(game_named("words").source, app.profile()).size(), 7);
  open_texts();
  click_on("Remove notes number 0");
  EXPECT_FALSE(mentions(text(), "notes number 0"));
  click_on("Undo");
  click_on("notes number 0");
  click_on("Play");
  EXPECT_EQ(see(match().game()).bricks.at(2).word, "0");
  open_texts();
  click_on("Remove notes number 0");
  app.go_to_launcher();
  EXPECT_EQ(disk.list_folder(disk.data_folder() + "/shelf/words").size(), 6);
}

TEST_F(Lists, TheShelfKeepsEveryWordOfATextThatWasReadAgainForClassicRules) {
  app.open_pasted_text("I saw an extraordinary tide");
  click_on("Classic");
  open_texts();
  click_on("On your shelf");
  click_on("Play");
  EXPECT_EQ(see(match().game()).bricks.size(), 5);
}

TEST_F(Lists, ADamagedShelfFileIsRefusedByName) {
  app.open_pasted_text("some words to keep");
  const std::string path = list_shelf(game_named("words").source, app.profile()).at(0).path;
  std::filesystem::resize_file(path, std::filesystem::file_size(path) - 3);
  open_texts();
  click_on("On your shelf");
  EXPECT_TRUE(mentions(text(), "it is damaged"));
}

TEST_F(Lists, ADroppedSetOutlastsAChangeOfRulesAndIsListedFirst) {
  app.open_file({"Mine", *setup_for("brickout", "arcade", 1).content.text});
  click_on("Classic");
  click_on("Arcade");
  EXPECT_EQ(app.shown_game()->match.setup().content.title, "Mine");
  app.go_to_launcher();
  click_on("Brick Out");
  click_on("Level set");
  press({"Return", "Return"});
  click_on("Play");
  EXPECT_EQ(app.title(), "Brick Out: Mine");
}

TEST_F(Lists, SavedGamesAreSearchedInAnyCaseAndDeletedSeveralAtOnceWithUndo) {
  for (const char* words : {"Море и ветер", "Café by the sea", "the sea again"}) play_pasted(words);
  click_on("Saved games");
  search("мОРЕ");
  EXPECT_TRUE(mentions(text(), "ветер"));
  EXPECT_FALSE(mentions(text(), "again"));
  search("SEA cafe");
  EXPECT_TRUE(mentions(text(), "Café"));
  EXPECT_FALSE(mentions(text(), "again"));
  search("sea");
  click_on("Select");
  click_on("Select all");
  click_on("Delete 2");
  EXPECT_EQ(saved(), 1);
  click_on("Undo");
  EXPECT_EQ(saved(), 3);
  click_on("Delete");
  click_on("Back");
  EXPECT_EQ(disk.list_folder(disk.data_folder() + "/recordings").size(), 2);
}

TEST_F(Lists, AGameThatAnotherCopyIsPlayingIsNotDeleted) {
  play_pasted("held elsewhere");
  run(0.1);
  const auto held = disk.claim(list_saved_games(test_games(), app.profile()).at(0).path);
  click_on("Saved games");
  click_on("Delete");
  EXPECT_TRUE(mentions(text(), "Another copy"));
  EXPECT_EQ(saved(), 1);
}

TEST_F(Lists, AnyRecordingCanBeShared) {
  play_pasted("the first game");
  play_pasted("the second game");
  click_on("Saved games");
  search("first");
  click_on("Share");
  click_on("Save the recording");
  ASSERT_EQ(device.saved_files.size(), 1);
  EXPECT_TRUE(mentions(device.saved_files[0].bytes, "first"));
}

TEST_F(Lists, AScoreIsDeletedFromTheFileAndComesBackWithUndo) {
  for (const int result : {10, 30, 20}) {
    Scores(app.profile())
        .enter({.key = {"words", "arcade", "0"},
                .title = fmt::format("secret {}", result),
                .result = result});
  }
  click_on("Best scores");
  click_on("Delete");
  EXPECT_EQ(Scores(app.profile()).all().front().result, 20);
  EXPECT_FALSE(mentions(read_bytes(disk.data_folder() + "/scores.jsonl"), "secret 30"));
  click_on("Undo");
  EXPECT_EQ(Scores(app.profile()).all().front().result, 30);
}

TEST_F(Lists, ALongListGrowsAsItIsScrolled) {
  for (int table = 0; table < 100; ++table) {
    Scores(app.profile())
        .enter({.key = {"words", "arcade", std::to_string(table)},
                .title = fmt::format("text {}", table),
                .result = 1});
  }
  click_on("Best scores");
  for (int turn = 0; turn < 30; ++turn) press({"PageDown"});
  EXPECT_TRUE(mentions(text(), "text 99"));
}

}  // namespace
}  // namespace broadside::shell
