// Which games are saved, listed, offered again and pruned, and what progress belongs to.
#include <filesystem>
#include <nlohmann/json.hpp>

#include "core/text/strings.h"
#include "profile/saved_data.h"
#include "replay/verify.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

namespace fs = std::filesystem;

constexpr std::time_t kChristmasEveningInLosAngeles = 1'798'252'200;  // 02:30 UTC on the 26th
constexpr int kDay = 24 * 3600;

class SavedGames : public SavedData {
 protected:
  std::vector<SavedGame> saved() { return list_saved_games(test_games(), profile); }

  void open_pirates(const char* fleet) {
    app.go_to_launcher();
    click_on("Ghost Pirates");
    click_on("Fleet");
    click_on(fleet);
  }
  // By clicking every head in sight, twice a second.
  void sink_the_fleet() {
    while (match().game().status() == Status::playing) {
      for (const Seen::Head& head : see(match().game()).heads) {
        if (!head.hit && kField.grown(-50).contains(head.circle.center)) click(head.circle.center);
      }
      run(0.5);
    }
  }
};

TEST_F(SavedGames, WhateverOpensByNameIsListed) {
  start_words();
  press({"Space"});
  run(4.5);
  const std::string path = app.session()->path();
  app.go_to_launcher();
  const std::string whole = read_bytes(path);
  const std::int64_t tick = saved().at(0).label.tick;
  std::string sorted;
  std::string spaced;
  for (std::string_view rest = whole; !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    sorted += nlohmann::json::parse(line).dump() + '\n';
    std::string indented = parse_json(line).dump(1);
    std::replace(indented.begin(), indented.end(), '\n', ' ');
    spaced += indented + "\r\n";
  }
  for (const std::string& bytes : {whole + "\n\n", "\n" + whole, "\uFEFF" + whole, sorted, spaced,
                                   whole + R"({"tick":9)", whole.substr(0, whole.size() - 1)}) {
    disk.remove(path);
    disk.append(path, bytes);
    ASSERT_EQ(saved().size(), 1) << bytes.substr(0, 50);
    EXPECT_EQ(saved()[0].label.tick, tick);
    EXPECT_EQ(Session::resume(test_games(), path, disk, disk).match().tick(), tick);
    EXPECT_TRUE(looks_like_recording({"renamed.txt", bytes}));
  }
}

TEST_F(SavedGames, AGameWithNoMoveIsNotSavedAndOneGivenUpIsNotOffered) {
  app.play(Session(game_named("pirates"), setup_for("pirates", "classic", 1)));
  run(6);
  press({"Escape"});
  click_on("Restart");
  EXPECT_TRUE(saved().empty());

  click({5, 300});
  run(1);
  press({"Escape"});
  click_on("Restart");
  app.go_to_launcher();
  EXPECT_FALSE(mentions(text(), "Continue"));
  click_on("Saved games");
  EXPECT_TRUE(mentions(text(), "Given up"));
  click_on("Continue");
  click_on("Resume");
  run(1);
  app.go_to_launcher();
  EXPECT_TRUE(mentions(text(), "Continue"));
}

TEST_F(SavedGames, UnfinishedAssistedGamesArePrunedButNotOneThatIsBeingPlayed) {
  start_words({.autoplays = true});
  run(1);
  const std::string first = app.session()->path();
  app.go_to_launcher();
  const std::string held =
      scratch.write("data/broadside/recordings/a.broadside", read_bytes(first));
  for (const std::string& path : {first, held}) {
    fs::resize_file(path, kMaxSpareBytes);
    fs::last_write_time(path, fs::last_write_time(path) - std::chrono::hours(1));
  }
  const auto by_another_copy = disk.claim(held);
  start_words({.autoplays = true});
  run(1);
  app.go_to_launcher();
  EXPECT_FALSE(disk.exists(first));
  EXPECT_TRUE(disk.exists(held));
  EXPECT_EQ(saved().size(), 2);
}

TEST_F(SavedGames, AScoreFindsItsReplayAfterTheDataFolderHasMoved) {
  start_words();
  play_to_the_end();
  app.go_to_launcher();
  fs::rename(scratch.path("data"), scratch.path("moved"));
  setenv("XDG_DATA_HOME", scratch.path("moved").c_str(), 1);
  click_on("Best scores");
  click_on("Watch");
  EXPECT_EQ(app.title(), "Replay");
}

TEST_F(SavedGames, DatesOnScreenAreLocalAndStoredOnesAreUtc) {
  setenv("TZ", "PST8", 1);
  disk.time = kChristmasEveningInLosAngeles;
  start_words();
  play_to_the_end();
  app.go_to_launcher();
  click_on("Best scores");
  EXPECT_TRUE(mentions(text(), "2026-12-25"));
  EXPECT_EQ(Scores(profile).all().at(0).date, 20261226);
  unsetenv("TZ");
}

TEST_F(SavedGames, ADailyFleetsStarsAreItsOwnAndYesterdaysComesBackUnderRecent) {
  disk.time = kChristmasEveningInLosAngeles;
  open_pirates("Daily 2026-12-26");
  click_on("Play");
  const std::string yesterdays = match().hash();
  sink_the_fleet();
  open_pirates("Daily 2026-12-26");
  EXPECT_TRUE(mentions(text(), "1 of 1 night"));

  *disk.time += kDay;
  open_pirates("Daily 2026-12-27");
  EXPECT_FALSE(mentions(text(), "1 of 1 night"));
  open_pirates("Daily 2026-12-26");
  EXPECT_TRUE(mentions(text(), "1 of 1 night"));
  click_on("Play");
  EXPECT_EQ(match().setup().seed, 20261226);
  EXPECT_EQ(match().hash(), yesterdays);
}

TEST_F(SavedGames, ASecondOpenSeaStartsAtNightOneAndTheVoyageGoesOn) {
  for (const auto& [fleet, night] : {std::pair{"Open Sea", 1}, {"The Voyage", 2}}) {
    open_pirates(fleet);
    click_on("Play");
    sink_the_fleet();
    open_pirates(fleet);
    click_on("Play");
    EXPECT_EQ(match().setup().level, night) << fleet;
  }
}

}  // namespace

}  // namespace broadside::shell
