// Scores, progress and pruning, and how they fare when the disk does not.
#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>
#include <filesystem>

#include "profile/saved_data.h"
#include "replay/verify.h"

namespace broadside::shell {
namespace {

// While it lasts, no file can grow past `bytes`.
class FullDisk {
 public:
  explicit FullDisk(rlim_t bytes) {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{bytes, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

 private:
  rlimit before_{};
};

TEST_F(SavedData, AFinishedGameEarnsAScoreThatLeadsToItsReplay) {
  start_words();
  play_to_the_end();
  EXPECT_TRUE(mentions(text(), "Your best yet!"));
  const Score score = Scores(profile).all().at(0);
  EXPECT_EQ(score.result, score_of(match()));
  EXPECT_EQ(score.variant, "3 lives, words all");
  EXPECT_TRUE(Progress(profile).cleared(match()).contains(1));
  EXPECT_EQ(verify({test_games(), disk.read_file(score.recording, 1 << 20)}).failure, std::nullopt);
  run(1);
  click_on("Launcher");
  click_on("Best scores");
  click_on("Watch");
  EXPECT_EQ(app.title(), "Replay");
}

TEST_F(SavedData, AutoplayEarnsNothingEvenIfAPersonFinishes) {
  start_words({.autoplays = true});
  run(1);
  app.go_to_launcher();
  click_on("Continue");
  click_on("Resume");
  play_to_the_end();
  EXPECT_TRUE(Scores(profile).all().empty());
  EXPECT_FALSE(disk.exists(scratch.path("data/broadside/progress.jsonl")));
}

TEST_F(SavedData, TakingOverAReplayGoesOnFromThatTickAndEarnsNothing) {
  app.play(Session(game_named("brickout"), setup_for("brickout", "classic", 1)));
  press({"Space"});
  run(20);
  const std::string original = app.session()->path();
  app.go_to_launcher();
  const std::string before = read_bytes(original);
  click_on("Saved games");
  click_on("Watch");
  click({400, 520});
  click_on("Take over from here");
  EXPECT_NEAR(match().tick(), 1200, 1);
  EXPECT_TRUE(app.session()->assists().is_assisted);
  EXPECT_EQ(verify({test_games(), disk.read_file(app.session()->path(), 1 << 20)}).failure,
            std::nullopt);
  EXPECT_EQ(read_bytes(original), before);
}

TEST_F(SavedData, ContinueGivesBackTheSameTickPaused) {
  start_words();
  press({"Space"});
  run(0.7);
  const std::string left = match().hash();
  app.go_to_launcher();
  click_on("Continue");
  run(1);
  EXPECT_EQ(app.title(), "Paused");
  EXPECT_EQ(match().hash(), left);
}

TEST_F(SavedData, ContinuePrefersThePlayersOwnGameToALaterOneOfTheAutoplayers) {
  start_words();
  press({"Space"});
  run(0.5);
  const std::string own = app.session()->path();
  start_words({.autoplays = true});
  std::filesystem::last_write_time(own,
                                   std::filesystem::last_write_time(own) - std::chrono::hours(1));
  run(1);
  app.go_to_launcher();
  click_on("Continue");
  EXPECT_EQ(app.session()->path(), own);
  app.go_to_launcher();
  click_on("Saved games");
  EXPECT_TRUE(mentions(text(), "played · Assisted"));
}

TEST_F(SavedData, SpacePausesAReplayWhicheverButtonHasTheFocus) {
  start_words({.autoplays = true});
  run(1);
  app.go_to_launcher();
  click_on("Saved games");
  click_on("Watch");
  click_on("Faster");
  press({"Space"});
  EXPECT_FALSE(app.is_moving());
}

TEST_F(SavedData, ASlowedGameIsStillSavedEveryFewSeconds) {
  app.change_settings([](Settings& settings) { settings.speed = 0.25; });
  start_words();
  press({"Space"});
  run(4.9);
  EXPECT_GE(list_saved_games(test_games(), profile).at(0).label.tick, ticks_in(0.25 * 3.9));
}

TEST_F(SavedData, EachTableKeepsItsThreeBestAndTwoCopiesKeepEachOthers) {
  Scores one(profile);
  Scores other(profile);
  EXPECT_EQ(one.enter(score_of_game(10)), 1);
  EXPECT_EQ(other.enter(score_of_game(5, "9 lives")), 1);
  EXPECT_EQ(one.enter(score_of_game(30)), 1);
  EXPECT_EQ(one.enter(score_of_game(30)), 2);
  EXPECT_EQ(one.enter(score_of_game(20)), 3);
  EXPECT_EQ(one.enter(score_of_game(20)), std::nullopt);
  std::vector<std::int64_t> results;
  const Scores both(profile);
  for (const Score& score : both.all()) results.push_back(score.result);
  EXPECT_EQ(results, (std::vector<std::int64_t>{30, 30, 20, 5}));
}

TEST_F(SavedData, FewerClicksAreBetter) {
  Scores scores(profile);
  Score clicks = score_of_game(12);
  clicks.fewest_wins = true;
  scores.enter(clicks);
  clicks.result = 9;
  EXPECT_EQ(scores.enter(clicks), 1);
}

TEST_F(SavedData, DamagedScoresAreKeptAsideAndTheWholeLinesGoOn) {
  Scores(profile).enter(score_of_game(10));
  const std::string damaged = read_bytes(scratch.path(kScores)) + R"({"format":1,"ga)";
  scratch.write(kScores, damaged);
  EXPECT_EQ(Scores(profile).all().size(), 1);
  EXPECT_EQ(Scores(profile).all().size(), 1) << "from the file that the first reading wrote";
  EXPECT_EQ(read_bytes(scratch.path(kScores) + ".damaged"), damaged);
  ASSERT_EQ(reports.size(), 1);
  EXPECT_TRUE(mentions(reports[0], "line 2"));
}

TEST_F(SavedData, ScoresTooLargeToReadAreLeftAsTheyAre) {
  const std::string path = scratch.write(kScores, "");
  constexpr std::size_t kOverTheLimit = (std::size_t{64} << 20) + 1;
  std::filesystem::resize_file(path, kOverTheLimit);
  EXPECT_FALSE(Scores(profile).is_whole());
  EXPECT_TRUE(mentions(reports.at(0), "limit of 64 MiB"));
  EXPECT_EQ(std::filesystem::file_size(path), kOverTheLimit);
}

TEST_F(SavedData, FilesOfANewerFormatAreLeftAsTheyAre) {
  const std::string newer = "{\"format\":2}\n";
  scratch.write(kSettings, newer);
  scratch.write(kScores, newer);
  store_settings(profile, [](Settings& settings) { settings.volume = 20; });
  Scores(profile).enter(score_of_game(10));
  EXPECT_EQ(read_bytes(scratch.path(kSettings)), newer);
  EXPECT_TRUE(read_bytes(scratch.path(kScores)).starts_with(newer));
  EXPECT_TRUE(mentions(reports.at(0), "format 2"));
}

TEST_F(SavedData, AFullDiskLosesNothingIsReportedOnceAndCatchesUp) {
  store_settings(profile, [](Settings& settings) { settings.volume = 20; });
  app.play(Session(game_named("brickout"), setup_for("brickout", "classic", 1)),
           {.autoplays = true});
  run(9);
  const std::string path = app.session()->path();
  const std::string before = read_bytes(path);
  {
    const FullDisk nearly(before.size() + 100);
    run(4);
    EXPECT_TRUE(mentions(text(), "cannot save"));
    run(20);
    EXPECT_FALSE(mentions(text(), "cannot save"));
    EXPECT_EQ(read_bytes(path), before);
    const FullDisk wholly(0);
    store_settings(profile, [](Settings& settings) { settings.volume = 90; });
  }
  EXPECT_EQ(load_settings(profile).volume, 20);
  app.leave();
  const Verdict verdict = verify({test_games(), disk.read_file(path, 1 << 20)});
  EXPECT_EQ(verdict.failure, std::nullopt);
  EXPECT_TRUE(mentions(verdict.json, match().hash()));
}

TEST_F(SavedData, AGamePlaysToItsEndWhereNothingCanBeWritten) {
  scratch.write("data", "a file in the folder's place, which stops root too");
  start_words();
  press({"Space"});
  run(4.5);
  EXPECT_TRUE(mentions(text(), "cannot save"));
  play_to_the_end();
  EXPECT_EQ(match().game().status(), Status::won);
}

TEST_F(SavedData, PruningKeepsUnfinishedGamesAndThoseBehindAScore) {
  start_words();
  play_to_the_end();
  const std::string best = app.session()->path();
  start_words();
  press({"Space"});
  run(0.2);
  const std::string unfinished = app.session()->path();
  app.go_to_launcher();
  std::vector<std::string> copies;
  for (int count = 0; count < kMaxSpareCount + 2; ++count) {
    copies.push_back(scratch.write(fmt::format("data/broadside/recordings/{}.broadside", count),
                                   read_bytes(best)));
    std::filesystem::last_write_time(
        copies.back(), std::filesystem::last_write_time(best) + std::chrono::hours(1 + count));
  }
  prune_recordings(test_games(), profile);
  EXPECT_TRUE(disk.exists(best) && disk.exists(unfinished) && disk.exists(copies[2]));
  EXPECT_FALSE(disk.exists(copies[0]) || disk.exists(copies[1]));
}

}  // namespace
}  // namespace broadside::shell
