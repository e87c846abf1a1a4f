// What each release stored still opens, whole.
#include <filesystem>
#include <set>

#include "editors/common/draft_store.h"
#include "profile/choices.h"
#include "profile/results/progress.h"
#include "profile/results/reviews.h"
#include "profile/results/round.h"
#include "profile/results/unlocks.h"
#include "profile/saved/saved_games.h"
#include "profile/saved/shelf.h"
#include "profile/saved_data.h"
#include "replay/verify.h"
#include "shell/screens/screens.h"
#include "support/matches.h"

namespace broadside::shell {
namespace {

class Released : public SavedData {
 protected:
  void open_profile_of(const std::string& release) {
    std::filesystem::copy(released(release + "/profile"), scratch.path(""),
                          std::filesystem::copy_options::recursive);
    app.go_to_launcher();
    app.refresh();
  }

  Verdict verdict_on(const std::string& path) {
    return verify({test_games(), read_recording_file(path, disk)});
  }

  void expect_proven_scores(std::size_t count) {
    const std::vector<Score> scores = Scores(profile).all();
    EXPECT_EQ(scores.size(), count);
    for (const Score& score : scores) {
      EXPECT_TRUE(mentions(verdict_on(recording_of(score, profile)).json,
                           fmt::format("\"{}\":{},", score.unit, score.result)));
    }
  }

  // Returns the version of the rules that it went on under.
  int play_on(const SavedGame& game) {
    continue_game(app, game.path);
    press({"Return", "Space"});
    run(3);
    EXPECT_GT(match().tick(), game.label.tick) << game.path;
    EXPECT_FALSE(app.session()->assists().is_assisted);
    const int rules_version = match().setup().rules_version;
    app.go_to_launcher();
    EXPECT_EQ(verdict_on(game.path).failure, std::nullopt);
    return rules_version;
  }
};

TEST_F(Released, RecordingsVerify) {
  int count = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(released(""))) {
    if (file.path().extension() != ".broadside") continue;
    EXPECT_EQ(verdict_on(file.path()).failure, std::nullopt) << file.path();
    ++count;
  }
  EXPECT_EQ(count, 45);
}

TEST_F(Released, TheFirstProfileOpensWhole) {
  open_profile_of("1.0");
  Settings expected{40, false, 0.75, "1981", true, true};
  expected.keys[0] = "J";
  expected.keys[4] = "Left Shift";
  EXPECT_EQ(app.settings(), expected);
  EXPECT_EQ(list_saved_games(test_games(), profile).size(), 10);
  expect_proven_scores(7);

  const Progress progress(profile);
  EXPECT_EQ(progress.cleared(match_of("pirates", "arcade", 9)),
            (std::map<int, int>{{1, 3}, {2, 2}}));
  EXPECT_EQ(progress.cleared(match_of("brickout", "arcade", 9)), (std::map<int, int>{{1, 1}}));

  const std::vector<SavedGame> unfinished = list_unfinished_games(test_games(), profile);
  EXPECT_EQ(unfinished.size(), 3);
  for (const SavedGame& game : unfinished) EXPECT_EQ(play_on(game), 1);
  EXPECT_TRUE(reports.empty());
}

TEST_F(Released, TheSecondProfileKeepsItsSettingsAndResults) {
  open_profile_of("2.0");
  Settings expected{.high_contrast = true,
                    .text_size = 150,
                    .player_name = "Zoë",
                    .team_name = "Wilhelmina de la Cruz",
                    .players = {"Ann", "Wilhelmina de la Cruz", ""},
                    .link_base = "https://example.org/broadside.html",
                    .set_order = CatalogOrder::hardest,
                    .language = "de"};
  expected.pair_keys[0] = "Q";
  EXPECT_EQ(app.settings(), expected);
  expect_proven_scores(1);
  EXPECT_EQ(read_reviews(profile).size(), 3);

  const GameKind& brickout = game_named("brickout");
  EXPECT_EQ(Progress(profile).aims_met(match_of("brickout", "arcade", 9), 1),
            (std::vector{true, true, true}));
  EXPECT_EQ(Unlocks(profile).pool(*brickout.run_mode()), "starter+two-boards");
  EXPECT_EQ(last_choices(brickout, *brickout.find_mode("arcade"), profile).at("players"), "2");

  const Round round = load_round(game_named("pirates"), profile).value();
  ASSERT_EQ(round.turns.size(), 3);
  EXPECT_EQ(round.turns[0].result, 5);
  EXPECT_TRUE(round.turns[2].is_skipped);
  EXPECT_TRUE(reports.empty());
}

TEST_F(Released, TheSecondProfileKeepsItsGamesItsShelfAndItsDrafts) {
  open_profile_of("2.0");
  std::multiset<std::string> turns;
  for (const SavedGame& game : list_saved_games(test_games(), profile)) {
    turns.insert(game.ended_turn.value_or(Player{}).name);
  }
  EXPECT_EQ(turns,
            (std::multiset<std::string>{"", "", "", "", "", "Ann", "Wilhelmina de la Cruz"}));
  const std::vector<SavedGame> unfinished = list_unfinished_games(test_games(), profile);
  EXPECT_EQ(unfinished.size(), 3);
  for (const SavedGame& game : unfinished) play_on(game);

  const auto shelved = [&](std::string_view game, std::string_view mode, bool is_shared = false) {
    std::string texts;
    for (const ShelfItem& item : list_shelf(game_named(game).source_for(mode), profile)) {
      if (item.is_shared == is_shared) texts += *take_from_shelf(item, profile).text;
    }
    return texts;
  };
  EXPECT_TRUE(mentions(shelved("words", "study", true), "four\tcuatro\n"));
  EXPECT_TRUE(mentions(shelved("words", "arcade"), "Extraordinarily"));
  EXPECT_TRUE(mentions(shelved("words", "study"), "spoon\tLöffel\n"));
  EXPECT_TRUE(mentions(shelved("pirates", "arcade"), "Midnight"));

  std::vector<std::string> titles;
  for (const editors::EditorKind& editor : editors::all_editors()) {
    for (const editors::Draft& draft : list_drafts(editor, profile)) {
      for (const editors::Page& page : draft.pages) titles.push_back(page.title);
    }
  }
  EXPECT_EQ(titles, (std::vector<std::string>{"Ahoy", "", "The Flagship"}));
  EXPECT_TRUE(reports.empty());
}

}  // namespace
}  // namespace broadside::shell
