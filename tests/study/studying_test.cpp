// Studying in the whole app: what is remembered across days, time zones, clocks and copies.
#include <gtest/gtest.h>

#include "core/text/date.h"
#include "profile/results/reviews.h"
#include "profile/results/scores.h"
#include "profile/saved/shelf.h"
#include "shell/sharing.h"
#include "study/sitting.h"
#include "support/errors.h"
#include "support/matches.h"

namespace broadside::study {
namespace {

class Studying : public testing::Test, public TestApp {
 protected:
  static constexpr std::time_t kNoon = 1'798'200'000;  // 2026-12-25, in UTC
  static constexpr std::time_t kDay = 86'400;
  static constexpr const char* kList =
      "key,Schlüssel\nship,Schiff\nsea,Meer\nnight,Nacht\nmoon,Mond\n";

  Studying() {
    move_to("UTC0");
    disk.time = kNoon;
    app.go_to_launcher();
  }
  ~Studying() override {
    unsetenv("TZ");
    tzset();
  }

  static void move_to(const char* zone) {
    setenv("TZ", zone, 1);
    tzset();
  }

  const Quiz& quiz() const { return dynamic_cast<const Quiz&>(match().game()); }

  // Misses the card whose prompt is `missed`, the first time.
  void answer(std::size_t attempts, const std::string& missed = "") {
    for (int turn = 0; !match().is_over() && quiz().attempts().size() < attempts; ++turn) {
      ASSERT_LT(turn, 500);
      answer_once(missed);
      run(0.5);
    }
  }

  void answer_once(const std::string& missed) {
    const Offer seen = match().game().offer();
    if (seen.choices.empty()) return press({"Space"});
    const std::vector<Question>& all = quiz().sitting().questions;
    const auto asked = std::find_if(all.begin(), all.end(), [&](const Question& each) {
      return each.card.prompt == seen.prompt;
    });
    const bool misses = seen.prompt == missed &&
                        std::none_of(quiz().attempts().begin(), quiz().attempts().end(),
                                     [](const Attempt& attempt) { return !attempt.is_right; });
    const auto is_right = [&](const Offer::Choice& choice) {
      return choice.label == asked->card.answer;
    };
    const auto right =
        std::find_if(seen.choices.begin(), seen.choices.end(), is_right) - seen.choices.begin();
    app.handle(
        {shell::Gesture::Kind::type, std::to_string(1 + (misses ? (right + 1) % 4 : right))});
  }

  void sit(const std::string& list = kList, const std::string& missed = "") {
    app.open_file({"german.csv", list});
    click_on("Play");
    answer(100, missed);
    run(1);
  }

  std::string standing(const std::string& list = kList) {
    app.open_file({"german.csv", list});
    std::string all;
    for (const Layout::Node& node : app.outline().layout.nodes()) {
      for (const char* name : {"New: ", "Due: ", "Known: "}) {
        if (node.target.label.starts_with(name)) all += node.target.label + ' ';
      }
    }
    return all;
  }

  std::string launcher() {
    app.go_to_launcher();
    for (int frame = 0; frame < 6; ++frame, text()) run(0.02);
    return text();
  }
};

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

class StudyingByLink : public Studying {
 protected:
  StudyingByLink() {
    app.open_file({"german.csv", kList});
    link = shell::share_details(app.shown_game().value(), "", disk).challenge;
    disk.remove(list_shelf(game_named("words").source_for("study"), app.profile()).at(0).path);
    app.open_challenge(link);
  }

  void come_back_as(const char* name) {
    app.go_to_launcher();
    app.open_challenge(link);
    click_on("Your name");
    app.handle({shell::Gesture::Kind::edit, name});
  }

  PupilResult handed_in() {
    choose("Share");
    choose("Save the recording");
    ClassResults results;
    results.add(test_games(), device.saved_files.back());
    return results.pupils().at(0);
  }

  std::string link;
};

TEST_F(StudyingByLink, APupilSeesTheTitleAndNoAnswersThenOrLater) {
  const auto expect_the_pupils_screen = [&] {
    EXPECT_TRUE(mentions(text(), "german.csv 5 cards"));
    for (const char* hidden : {"Schiff", "All cards", "Class results", "Arcade"})
      EXPECT_FALSE(mentions(text(), hidden)) << hidden;
  };
  expect_the_pupils_screen();
  click_on("Play without a name");
  answer(100);
  run(1);
  EXPECT_TRUE(mentions(text(), "To hand it in, choose Share"));
  click_on("Next sitting");
  expect_the_pupils_screen();
  app.go_to_launcher();
  click_on("Word Breaker");
  EXPECT_EQ(target("Cards in a sitting").target.value, "5");
}

TEST_F(StudyingByLink, ANameTypedHalfWayIsOnTheRecording) {
  click_on("Play without a name");
  answer(2, "ship");
  come_back_as("José");
  click_on("Continue");
  choose("Resume");
  EXPECT_EQ(quiz().attempts().size(), 2);
  answer(100);
  run(1);
  const PupilResult result = handed_in();
  EXPECT_EQ(result.name, "José");
  EXPECT_TRUE(result.is_counted() && result.is_finished && !result.is_assisted);
  EXPECT_EQ(read_reviews(app.profile()).size(), 5);
}

TEST_F(StudyingByLink, TheLastResultIsSentFromTheDeckUnderTheNameThatIsTyped) {
  click_on("Play without a name");
  answer(100, "ship");
  come_back_as("José");
  EXPECT_TRUE(mentions(text(), "Last result 4 of 5 at the first try"));
  const PupilResult result = handed_in();
  EXPECT_EQ(device.saved_files.back().name, "José - german.broadside");
  EXPECT_EQ(result.name, "José");
  EXPECT_EQ(result.missed, (Deck{{"ship", "Schiff"}}));
}

TEST_F(StudyingByLink, NobodyIsOfferedASittingUnderAnotherName) {
  come_back_as("Ann");
  click_on("Play");
  answer(2);
  come_back_as("Ben");
  EXPECT_FALSE(mentions(text(), "Continue"));
  come_back_as("Ann");
  EXPECT_TRUE(mentions(text(), "Continue"));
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
