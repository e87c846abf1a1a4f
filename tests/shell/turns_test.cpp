// Taking turns, from naming the players to the final table.
#include "shell/screens/together/turns.h"
#include "replay/verify.h"
#include "shell/screens/screens.h"
#include "shell/screens/together/names.h"
#include "shell/taking_turns.h"

namespace broadside::shell {
namespace {

using Kind = Gesture::Kind;

TEST(PlayerNames, AreMadeTidyAndDistinct) {
  EXPECT_EQ(
      distinct_names({" Ann\n", "", "Ann", "Ann 2", std::string(30, 'x')}),
      (std::vector<std::string>{"Ann", "Player 2", "Ann 2", "Ann 2 2", std::string(24, 'x')}));
}

TEST_F(TakingTurns, TwoToEightAreNamedAndRemembered) {
  app.go_to_launcher();
  choose("Brick Out");
  choose("Take turns");
  app.handle({Kind::type, "Ann"});
  EXPECT_THROW(target("Remove player 1"), Error);
  for (const char* name : {"C", "D", "E", "F", "G", "H"}) {
    choose("Add a player");
    app.handle({Kind::type, name});
  }
  EXPECT_THROW(target("Add a player"), Error);
  choose("Remove player 4");
  EXPECT_EQ(load_settings(profile).players,
            (std::vector<std::string>{"Ann", "", "C", "E", "F", "G", "H"}));
  choose("Start the round");
  EXPECT_TRUE(mentions(text(), "Ann's turn"));
  EXPECT_EQ(stored("brickout").turns.at(1).player.name, "Player 2");
}

TEST_F(TakingTurns, EveryGameIsTheSameForEachPlayerSoEqualPlayTies) {
  for (const GameKind& kind : test_games()) {
    for (const char* mode : {"classic", "arcade"}) {
      set_up(kind.name, mode, {"Ann", "Bo"});
      while (mentions(text(), "A turn lasts") && !mentions(text(), "A turn lasts 1 ")) {
        choose("A turn lasts: next");
      }
      choose("Start the round");
      std::vector<std::string> hashes;
      for (const char* onward : {"Next player", "See the table"}) {
        choose("Start");
        play_turn();
        hashes.push_back(match().hash());
        choose(onward);
      }
      EXPECT_EQ(hashes[0], hashes[1]) << kind.name << ' ' << mode;
      EXPECT_TRUE(mentions(text(), "Ann and Bo share the win"));
      for (const Turn& turn : stored(kind.name).turns) {
        EXPECT_FALSE(verify(open_recording(app, recording_named(turn.recording, profile))).failure);
      }
    }
  }
  EXPECT_EQ(list_unfinished_games(test_games(), profile).size(), 0);
}

TEST_F(TakingTurns, AShortTurnCountsItsOwnLevels) {
  set_up("brickout", "arcade", {"Ann", "Bo"});
  choose("Start the round");
  choose("Start");
  EXPECT_TRUE(mentions(text(), "This turn 1 of 3"));
}

TEST_F(TakingTurns, ARunIsPlayedWholeAndEveryoneHasTheSamePerks) {
  app.go_to_launcher();
  for (const char* label : {"Brick Out", "Run", "Take turns"}) choose(label);
  EXPECT_FALSE(mentions(text(), "A turn lasts"));
  choose("Start the round");
  std::vector<std::string> hashes;
  for (const char* onward : {"Next player", "See the table"}) {
    choose("Start");
    while (!match().is_over()) app.session()->step(match().game().autoplay());
    run(1);
    hashes.push_back(match().hash());
    choose(onward);
  }
  EXPECT_EQ(hashes[0], hashes[1]);
  EXPECT_TRUE(mentions(text(), "Player 1 and Player 2 share the win"));
}

TEST_F(TakingTurns, TheWinnerIsNamedOnTheTableAndOnTheBestScore) {
  app.set_shape(ScreenShape::of(844, 390));
  start_round();
  choose("Start");
  end_turn();
  EXPECT_TRUE(mentions(text(), "Ann leads with 0 points"));
  press({"Return"});
  EXPECT_TRUE(mentions(text(), "Hand over to Bo, who has 0 points to beat."));
  choose("Start");
  EXPECT_TRUE(mentions(text(), "To beat"));
  while (score_of(match()) == 0) app.session()->step(match().game().autoplay());
  EXPECT_FALSE(mentions(text(), "To beat"));
  EXPECT_TRUE(mentions(text(), "Ahead by"));
  play_turn();
  EXPECT_TRUE(mentions(text(), "Bo wins with"));
  press({"Return", "Return"});
  EXPECT_EQ(app.title(), "Replay") << "one press too many does not clear the table";
  press({"Escape"});
  EXPECT_TRUE(mentions(text(), "Bo wins!"));
  EXPECT_EQ(Scores(profile).all().at(0).name, "Bo");
  EXPECT_EQ(app.shown_game()->match.result(), stored().turns[1].result);
}

TEST_F(TakingTurns, ATurnThatIsEndedInARallyStandsStillAndIsHandedOver) {
  start_round();
  choose("Start");
  serve();
  const std::int64_t tick = match().tick();
  end_turn();
  EXPECT_EQ(match().tick(), tick);
  press({"Return"});
  EXPECT_TRUE(mentions(text(), "Hand over to Bo"));
}

TEST_F(TakingTurns, PlayingAgainTakesANewSeedAndTheNextPlayerGoesFirst) {
  start_round({"Ann", "Bo", "Cy"});
  for (int turn = 0; turn < 3; ++turn) choose("Skip");
  EXPECT_TRUE(mentions(text(), "Nobody finished"));
  choose("Play again");
  choose("Start");
  EXPECT_TRUE(mentions(text(), "Bo's turn"));
  EXPECT_NE(match().setup().seed, 77);
  EXPECT_EQ(stored().turns.back().player.name, "Ann");
}

TEST_F(TakingTurns, APlayerWhoWasSkippedCanStillPlay) {
  start_round();
  choose("Skip");
  choose("Skip");
  choose("Play");
  play_turn();
  choose("See the table");
  EXPECT_TRUE(mentions(text(), "Ann wins!"));
}

TEST_F(TakingTurns, ATurnCannotBeRestartedAndFewestClicksMustFinishToCount) {
  set_up("pirates", "classic", {"Ann", "Bo"});
  choose("Start the round");
  choose("Start");
  press({"Escape"});
  EXPECT_THROW(target("Restart"), Error);
  choose("End this turn");
  EXPECT_FALSE(stored("pirates").turns[0].is_played);
  choose("Yes, end this turn");
  EXPECT_TRUE(mentions(text(), "Ann has no result"));
  EXPECT_EQ(stored("pirates").turns[0].result, std::nullopt);
}

TEST_F(TakingTurns, ARoundOutlivesQuittingInATurnAndAtTheTable) {
  start_round();
  choose("Skip");
  choose("Start");
  serve();
  const std::string left_at = match().hash();
  app.go_to_launcher();
  run(0.1);

  App later(test_games(), disk, disk, device);
  later.go_to_launcher();
  for (const char* id : {"continue words", "start"}) later.handle({Kind::choose, id});
  EXPECT_EQ(later.title(), "Paused");
  EXPECT_EQ(later.session()->match().hash(), left_at);
  for (int press = 0; press < 2; ++press) later.handle({Kind::choose, "End this turn"});
  later.go_to_launcher();
  later.advance(0.1);

  app.refresh();
  EXPECT_TRUE(mentions(text(), "The final table"));
  choose("Continue");
  EXPECT_TRUE(mentions(text(), "Bo wins!"));
  choose("Back");
  EXPECT_FALSE(mentions(text(), "Continue"));
}

TEST_F(TakingTurns, ATurnThatIsResumedFromTheSavedGamesStillCounts) {
  start_round();
  choose("Start");
  serve();
  app.go_to_launcher();
  EXPECT_TRUE(mentions(text(), "Ann's turn · 1 of 2"));
  choose("Saved games");
  choose("Continue");
  choose("Resume");
  play_turn();
  EXPECT_EQ(stored().next_player(), 1);
}

TEST_F(TakingTurns, ATurnThatEndedJustBeforeACrashIsCounted) {
  start_round();
  choose("Start");
  while (!match().is_over()) app.session()->step(match().game().autoplay());
  const std::int64_t score = score_of(match());
  app.go_to_launcher();
  ASSERT_FALSE(stored().turns[0].is_played);
  choose("Word Breaker");
  choose("Take turns");
  choose("Unfinished round");
  choose("Continue");
  EXPECT_EQ(stored().turns[0].result, score);
}

TEST_F(TakingTurns, OfTwoCopiesThatPlayOneTurnTheFirstToFinishCounts) {
  start_round();
  choose("Start");
  App other(test_games(), disk, disk, device);
  other.go_to_launcher();
  for (const char* id : {"continue words", "start"}) other.handle({Kind::choose, id});
  other.handle({Kind::interrupt});
  for (int press = 0; press < 2; ++press) other.handle({Kind::choose, "End this turn"});
  play_turn();
  EXPECT_EQ(stored().turns[0].result, 0);
  EXPECT_EQ(stored().next_player(), 1);
}

TEST_F(TakingTurns, ARoundThatCannotBeStoredIsStillPlayedToItsEnd) {
  scratch.write("data/broadside/rounds", "a file, where a folder should be");
  start_round();
  for (const char* onward : {"Next player", "See the table"}) {
    choose("Start");
    play_turn();
    choose(onward);
  }
  EXPECT_TRUE(mentions(text(), "Ann and Bo share the win"));
}

}  // namespace
}  // namespace broadside::shell
