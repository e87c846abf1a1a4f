// A pupil who comes to a deck by the teacher's link, and hands a sitting in.
#include "profile/saved/shelf.h"
#include "shell/sharing.h"
#include "study/studying.h"

namespace broadside::study {
namespace {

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

TEST_F(StudyingByLink, ASittingLeftHalfWayIsHandedInRatherThanTheDeck) {
  click_on("Play without a name");
  answer(2);
  come_back_as("José");
  const PupilResult result = handed_in();
  EXPECT_EQ(result.name, "José");
  EXPECT_FALSE(result.is_finished);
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

}  // namespace
}  // namespace broadside::study
