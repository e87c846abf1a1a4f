// What is said of a turn: in play, among the saved games, and when it is shared.
#include "shell/sharing.h"
#include "shell/taking_turns.h"

namespace broadside::shell {
namespace {

TEST_F(TakingTurns, SavedGamesNamesEachTurnAndOffersNoEndedOneToContinue) {
  start_one_night_round();
  take_turn("Next player");
  take_turn("See the table");
  choose("Play again");
  app.go_to_launcher();
  choose("Saved games");
  for (const char* words : {"Ann's turn", "Bo's turn", "Finished"}) {
    EXPECT_TRUE(mentions(text(), words));
  }
  EXPECT_FALSE(mentions(text(), "Given up"));
  EXPECT_THROW(target("Continue"), Error);
}

TEST_F(TakingTurns, SavedGamesNamesATurnInPlayAndMarksTwoPaddles) {
  broadside::Setup setup = setup_for("brickout", "arcade", 77);
  setup.options["players"] = "2";
  app.go_to_launcher();
  app.push(players_screen(app, game_named("brickout"), setup));
  choose("Start the round");
  choose("Start");
  serve();
  app.go_to_launcher();
  choose("Saved games");
  EXPECT_TRUE(mentions(text(), "Player 1's turn"));
  EXPECT_TRUE(mentions(text(), "Paddles: 2"));
  EXPECT_NO_THROW(target("Continue"));
}

TEST_F(TakingTurns, SharingAShortTurnSaysWhoseItIsAndWhatTheLinkStarts) {
  start_one_night_round();
  take_turn("Next player");
  choose("Skip");
  const ShareDetails details = share_details(app.shown_game().value(), "", disk);
  EXPECT_TRUE(mentions(details.name, fmt::format("Ann's turn · 1 night · {} clicks",
                                                 stored("pirates").turns[0].result.value())));
  EXPECT_TRUE(mentions(details.link_note, "starts the whole game, with no result to beat"));
}

TEST_F(TakingTurns, TheNameAndTheMarkShowInPlayOnEveryScreen) {
  for (const GameKind& kind : test_games()) {
    for (const char* mode : {"classic", "arcade"}) {
      set_up(kind.name, mode, {"Ann", "Bo"});
      choose("Start the round");
      Round round = stored(kind.name);
      round.turns[0] = {.player = {"Ann"}, .is_played = true, .result = 23};
      show_round(app, kind, round);
      choose("Start");
      serve();
      for (const Vec size : {Vec{390, 720}, Vec{844, 390}, Vec{800, 600}, Vec{1920, 1080}}) {
        app.set_shape(ScreenShape::of(size.x, size.y));
        EXPECT_TRUE(mentions(text(), "Bo's turn To beat: 23")) << kind.name << ' ' << size.x;
      }
    }
  }
}

TEST_F(TakingTurns, AnEmptyNameFollowsTheLanguageAndKeepsItsNumber) {
  start_round({"", ""});
  take_turn("Next player");
  EXPECT_EQ(Scores(profile).all().at(0).name, "");
  choose("Skip");
  choose("Play again");
  EXPECT_TRUE(mentions(text(), "Player 2's turn"));
  app.change_settings([](Settings& settings) { settings.language = "ru"; });
  EXPECT_TRUE(mentions(text(), "Игрок 2"));
  EXPECT_FALSE(mentions(text(), "Player"));
}

}  // namespace
}  // namespace broadside::shell
