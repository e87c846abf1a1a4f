// A game's last card, and the replay and the best scores that it leads to.
#include "core/text/sentence.h"
#include "profile/saved_data.h"

namespace broadside::shell {
namespace {

class GameEnding : public SavedData {
 protected:
  void win_at(double speed) {
    app.change_settings([&](Settings& settings) { settings.speed = speed; });
    start_words();
    play_to_the_end();
  }
};

TEST_F(GameEnding, APlayerWhoIsStillFiringChoosesNothing) {
  const std::vector<std::function<void()>> ways{[&] { press({"Space"}); },
                                                [&] { press({"Pad A"}); },
                                                [&] { click(target("Play again").box.center()); }};
  for (const std::function<void()>& fire : ways) {
    win_at(1);
    for (int shot = 0; shot < 8; ++shot) {
      run(0.6);
      fire();
      ASSERT_TRUE(match().is_over());
    }
    run(0.8);
    fire();
    EXPECT_FALSE(match().is_over());
  }
}

TEST_F(GameEnding, APlayerWhoNeverStopsPressingIsHeardAfterFiveSeconds) {
  win_at(1);
  int presses = 0;
  for (; match().is_over() && presses < 99; ++presses) {
    run(0.4);
    press({"Space"});
  }
  EXPECT_EQ(presses, 13);
}

TEST_F(GameEnding, ABestScoreNamesItsTableOnceThereAreOthers) {
  win_at(1);
  EXPECT_FALSE(mentions(text(), "· Your best yet!"));
  win_at(0.5);
  EXPECT_TRUE(mentions(text(), "At 0.5× speed · Your best yet!"));
}

TEST_F(GameEnding, EachTableOfBestScoresHasOneHeading) {
  for (const int result : {50, 40}) Scores(profile).enter(score_of_game(result));
  Scores(profile).enter(score_of_game(30, "speed 3"));
  app.go_to_launcher();
  choose("Best scores");
  std::vector<std::string> headings;
  for (const Layout::Node& node : app.outline().layout.nodes()) {
    if (node.target.role == Target::Role::heading) headings.push_back(node.target.label);
  }
  EXPECT_EQ(headings, (std::vector<std::string>{"Best scores", "Word Breaker · Classic",
                                                "Word Breaker · Classic · At 3× speed"}));
}

TEST_F(GameEnding, AReplayPassesOverTheWaitAndEndsWithTheResult) {
  start_words();
  run(100, 10);
  play_to_the_end();
  const std::string result = fmt::format("Won {} points", tr_number(score_of(match())));
  choose("Watch");
  run(2);
  EXPECT_EQ(target("Timeline").target.value, "1:40");
  EXPECT_FALSE(mentions(text(), result));
  EXPECT_NO_THROW(target("Take over from here"));
  swipe(target("Timeline").box.center(), {900, 0});
  EXPECT_TRUE(mentions(text(), result));
  EXPECT_THROW(target("Take over from here"), Error);
  press({"Escape"});
  EXPECT_NO_THROW(target("Play again"));
}

}  // namespace
}  // namespace broadside::shell
