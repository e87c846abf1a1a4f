// The names on best scores.
#include "profile/saved_data.h"

namespace broadside::shell {
namespace {

class ScoreNames : public SavedData {
 protected:
  void win() {
    start_words();
    play_to_the_end();
    run(1);
  }
  std::vector<std::string> names() const {
    std::vector<std::string> all;
    for (const Score& score : Scores(profile).all()) all.push_back(score.name);
    return all;
  }
};

TEST_F(ScoreNames, NobodyIsAskedAndANameGivenOnceGoesOnLaterScores) {
  win();
  EXPECT_TRUE(mentions(app.describe(), "Play again"));
  EXPECT_FALSE(app.typing_area());
  EXPECT_FALSE(mentions(read_bytes(scratch.path(kScores)), "\"name\""));

  choose("Add a name");
  app.handle({Gesture::Kind::type, " <b>{name}%s "});
  press({"Return"});
  EXPECT_TRUE(mentions(text(), "By <b>{name}%s"));
  win();
  EXPECT_EQ(names(), std::vector<std::string>(2, "<b>{name}%s"));
}

TEST_F(ScoreNames, ALongNameStopsAtTheLimitThatIsShown) {
  win();
  choose("Add a name");
  EXPECT_TRUE(mentions(text(), "up to 24 characters"));
  app.handle({Gesture::Kind::type, "Александра Константиновна Ли"});
  EXPECT_EQ(target("Name").target.value, "Александра Константиновн");
  press({"Return"});
  EXPECT_EQ(names(), std::vector<std::string>{"Александра Константиновн"});
}

TEST_F(ScoreNames, ATablesSettingsAreToldInWords) {
  Scores(profile).enter(score_of_game(50, "1 life, words all, players 2, from page 3, speed 0.5"));
  app.go_to_launcher();
  choose("Best scores");
  EXPECT_TRUE(mentions(text(), "1 life · Words: All · Paddles: 2 · Start: Page 3 · At 0.5× speed"));
}

TEST_F(ScoreNames, GoingBackChangesNothing) {
  win();
  choose("Add a name");
  app.handle({Gesture::Kind::type, "Ann"});
  press({"Escape"});
  EXPECT_EQ(names(), std::vector<std::string>{""});
  EXPECT_EQ(app.settings().player_name, "");
}

TEST_F(ScoreNames, AnOlderScoreIsNamedInTheListAndKeepsItsPlaceAmongEquals) {
  for (const int date : {20260101, 20260202}) {
    Score score = score_of_game(50);
    score.date = date;
    Scores(profile).enter(score);
  }
  app.change_settings([](Settings& settings) { settings.players = {"Ann", "Bo"}; });
  app.go_to_launcher();
  choose("Best scores");
  choose("Name");
  choose("Bo");
  EXPECT_TRUE(mentions(text(), "Best · Bo"));
  EXPECT_EQ(names(), (std::vector<std::string>{"Bo", ""}));
  EXPECT_EQ(Scores(profile).all().front().date, 20260101);
  EXPECT_EQ(app.settings().player_name, "");
  choose("Delete");
  choose("Undo");
  EXPECT_EQ(names(), (std::vector<std::string>{"", "Bo"}));
}

}  // namespace
}  // namespace broadside::shell
