// Studying in the whole app: what is remembered across days, time zones, clocks and copies.
#include "study/studying.h"
#include "core/text/date.h"
#include "profile/results/reviews.h"
#include "profile/results/scores.h"
#include "profile/saved/shelf.h"
#include "shell/sharing.h"

namespace broadside::study {
namespace {

TEST_F(Studying, OnlyACardsFirstAnswerIsAReviewAndAMissedOneStaysDue) {
  EXPECT_EQ(standing(), "New: 5 Due: 0 Known: 0 ");
  sit(kList, "sea");
  EXPECT_EQ(quiz().attempts().size(), 6);
  EXPECT_EQ(read_reviews(app.profile()).size(), 5);
  EXPECT_EQ(standing(), "New: 0 Due: 1 Known: 4 ");
  EXPECT_TRUE(Scores(app.profile()).all().empty());
}

TEST_F(Studying, TheLauncherSaysWhatIsDueAndLeadsToItsDeck) {
  sit();
  disk.time = kNoon + kDay;
  EXPECT_FALSE(mentions(launcher(), "due"));
  disk.time = kNoon + 2 * kDay;
  EXPECT_TRUE(mentions(launcher(), "5 cards are due"));
  click_on("Study");
  EXPECT_TRUE(mentions(text(), "german.csv"));
}

TEST_F(Studying, ADayIsThePlayersOwnWhereverTheyAre) {
  move_to("PST8");
  disk.time = kNoon + kDay / 2 + 3600;
  sit();
  EXPECT_TRUE(mentions(reviews_as_csv(read_reviews(app.profile())),
                       "2026-12-25,\"sea\",\"Meer\",1,2.31,2.12,2026-12-27"));
  disk.time = kNoon + kDay;
  EXPECT_EQ(standing(), "New: 0 Due: 0 Known: 5 ");
  move_to("NZDT-13");
  EXPECT_EQ(standing(), "New: 0 Due: 5 Known: 0 ");
}

TEST_F(Studying, AClockThatWasYearsAheadDoesNotHideCardsForYears) {
  disk.time = kNoon + 1000 * kDay;
  sit();
  disk.time = kNoon + 999 * kDay;
  EXPECT_EQ(standing(), "New: 0 Due: 0 Known: 5 ") << "as after a flight westward";
  disk.time = kNoon;
  EXPECT_EQ(standing(), "New: 0 Due: 5 Known: 0 ");
  sit();
  EXPECT_EQ(standing(), "New: 0 Due: 0 Known: 5 ");
  disk.time = kNoon + 2 * kDay;
  EXPECT_EQ(standing(), "New: 0 Due: 5 Known: 0 ");
}

TEST_F(Studying, AnEditedDeckKeepsTheHistoryOfTheCardsThatAreTheSame) {
  sit();
  EXPECT_EQ(standing("moon;Mond\nsea;See\nkey;Schlüssel\nstar;Stern\nship;Schiff\n"),
            "New: 2 Due: 0 Known: 3 ");
}

TEST_F(Studying, AKillLosesNoAnswerAndGoingOnRepeatsNone) {
  app.open_file({"german.csv", kList});
  click_on("Play");
  answer(2);
  // What is on the disk at this moment is all that a kill would leave.
  const std::string left = scratch.write("left.broadside", read_bytes(app.session()->path()));
  app.play(Session::resume(test_games(), left, disk, disk));
  EXPECT_EQ(quiz().attempts().size(), 2);
  answer(100);
  EXPECT_EQ(read_reviews(app.profile()).size(), 5);
}

TEST_F(Studying, TwoCopiesAtOnceKeepEachOthersReviews) {
  app.open_file({"german.csv", kList});
  click_on("Play");
  shell::App other(test_games(), disk, disk, device);
  other.play(Session(game_named("words"), setup_for("words", "study", 1)));
  for (std::size_t turn = 1; turn <= 3; ++turn) {
    answer(turn);
    const auto& theirs = dynamic_cast<const Quiz&>(other.session()->match().game());
    for (int press = 0; press < 100 && theirs.attempts().size() < turn; ++press) {
      other.handle({shell::Gesture::Kind::type, "1"});
      for (const auto kind : {shell::Gesture::Kind::key_down, shell::Gesture::Kind::key_up}) {
        other.handle({kind, "Space"});
      }
      for (int frame = 0; frame < 10; ++frame) other.advance(0.1);
    }
  }
  EXPECT_EQ(read_reviews(app.profile()).size(), 6);
}

TEST_F(Studying, TheAutoplayerLearnsNothingForThePlayer) {
  app.play(Session(game_named("words"), setup_for("words", "study", 1)), {.autoplays = true});
  while (quiz().attempts().empty()) run(1);
  EXPECT_TRUE(read_reviews(app.profile()).empty());
}

TEST_F(Studying, ThePreviewPicksColumnsSwapsThemAndKeepsAFirstRow) {
  app.open_file(
      {"list.tsv",
       "word\tmeaning\tnote\nein\tone\ta\nzwei\ttwo\tb\ndrei\tthree\tc\nvier\tfour\td\n"});
  click_on("All cards");
  const auto first_card = [&] {
    const Flashcard card = read_deck(*app.shown_game()->deck->text).at(0);
    click_on("All cards");
    return card.prompt + ' ' + card.answer;
  };
  const auto after = [&](const char* label) {
    click_on(label);
    click_on("Back");
    return first_card();
  };
  EXPECT_EQ(after("Answer: next"), "ein a");
  EXPECT_EQ(after("Swap the two sides"), "a ein");
  EXPECT_EQ(after("The first row is a heading"), "note word");
}

TEST_F(Studying, ASittingCarriesTheNameAndTheNextOneIsOneTapAway) {
  app.open_file({"german.csv", kList});
  click_on("Your name");
  app.handle({shell::Gesture::Kind::edit, " Pupil One "});
  sit();
  EXPECT_EQ(quiz().sitting().pupil, "Pupil One");
  EXPECT_TRUE(mentions(text(), "To hand it in, choose Share"));
  click_on("Next sitting");
  EXPECT_TRUE(mentions(text(), "german.csv"));
  click_on("Arcade");
  EXPECT_EQ(app.shown_game()->match.setup().mode, "arcade");
}

TEST_F(Studying, ASittingLeftHalfWayIsOfferedByItsOwnDeckOnly) {
  app.open_file({"german.csv", kList});
  click_on("Play");
  answer(2);
  app.open_file({"german.csv", "one,eins\ntwo,zwei\nthree,drei\nfour,vier\n"});
  EXPECT_FALSE(mentions(text(), "Continue"));
  app.open_file({"german.csv", kList});
  click_on("Continue");
  EXPECT_EQ(quiz().attempts().size(), 2);
}

TEST_F(Studying, ASharedDeckAsksForANameAndIsShelvedOnce) {
  app.open_file({"german.csv", kList});
  app.open_challenge(shell::share_details(app.shown_game().value(), "", disk).challenge);
  EXPECT_TRUE(mentions(text(), "Play without a name"));
  click_on("Your name");
  app.handle({shell::Gesture::Kind::edit, "Pupil One"});
  EXPECT_FALSE(mentions(text(), "without a name"));
  EXPECT_EQ(list_shelf(game_named("words").source_for("study"), app.profile()).size(), 1);
}

TEST_F(Studying, ACorrectedListReplacesItsEarlierEditionAndNoOtherDeck) {
  const auto shelved_after = [&](const std::string& list) {
    app.open_file({"german.csv", list});
    return list_shelf(game_named("words").source_for("study"), app.profile()).size();
  };
  EXPECT_EQ(shelved_after("key,Schlüssel\nship,Schif\nsea,Meer\nnight,Nacht\n"), 1);
  EXPECT_EQ(shelved_after(kList), 1);
  EXPECT_EQ(shelved_after("key,clé\nship,navire\nsea,mer\nnight,nuit\nmoon,lune\nsun,soleil\n"), 2);
  click_on("Deck");
  EXPECT_TRUE(mentions(text(), "german.csv 5 cards "));
  EXPECT_TRUE(mentions(text(), "german.csv 6 cards "));
}

TEST_F(Studying, ATeacherWhoHasNeverPlayedComesBackToTheirDeck) {
  app.open_file({"german.csv", kList});
  app.go_to_launcher();
  click_on("Word Breaker");
  EXPECT_TRUE(mentions(text(), "Class results"));
}

TEST_F(Studying, StudyOpensAtTheDeckThatWasBroughtLast) {
  app.open_file({"german.csv", kList});
  app.go_to_launcher();
  click_on("Word Breaker");
  click_on("Study");
  EXPECT_TRUE(mentions(text(), "german.csv"));
}

TEST_F(Studying, ADocumentOpenedFromTheDeckPickerIsGapFillAndElsewhereIsABook) {
  const std::string story =
      "The keeper lit the lantern at dusk. A boat came into the harbour late. Her compass had "
      "been wrong all day. They let the anchor down by the wall.";
  sit();
  app.go_to_launcher();
  app.open_file({"story.txt", story});
  EXPECT_EQ(app.shown_game()->match.setup().mode, "arcade");
  click_on("Study");
  click_on("Deck");
  app.open_file({"story.txt", story});
  EXPECT_EQ(app.shown_game()->match.setup().mode, "study");
}

}  // namespace
}  // namespace broadside::study
