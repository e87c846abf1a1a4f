// Which game is shared, what its link holds, and playing a challenge.
#include <gtest/gtest.h>

#include "replay/share/challenge.h"
#include "support/errors.h"
#include "support/matches.h"

namespace broadside::shell {
namespace {

class Sharing : public testing::Test, public TestApp {
 protected:
  WrittenChallenge link() {
    const ShownGame shown = app.shown_game().value();
    return write_challenge(shown.match, shown.is_assisted, disk);
  }
  void accept(const std::string& json) { app.open_challenge(json); }
};

TEST_F(Sharing, IsAboutTheGameOnScreenAndNoOther) {
  app.play(Session(game_named("words"), setup_for("words", "classic", 1, "my secret diary")));
  press({"Space"});
  run(0.2);
  press({"Escape"});
  EXPECT_TRUE(mentions(link().json, "secret"));
  EXPECT_TRUE(link().holds_own_content);

  app.open_file({"a.broadside", read_bytes(released("1.0/recordings/pirates-classic.broadside"))});
  EXPECT_TRUE(mentions(link().json, R"("game":"pirates")"));
  EXPECT_FALSE(link().holds_own_content);
  EXPECT_EQ(link().to_beat, std::nullopt) << "the autoplayer's result is none to beat";
  EXPECT_EQ(app.shown_game()->recording().name, "a.broadside");

  app.open_file({"new.txt", "open letter"});
  EXPECT_TRUE(mentions(link().json, "letter"));
  EXPECT_FALSE(app.shown_game()->recording);
  app.go_to_launcher();
  EXPECT_FALSE(app.shown_game());
}

TEST_F(Sharing, KeepsWhatWasChosenInTheGame) {
  app.play(Session(game_named("words"), setup_for("words", "classic", 1)));
  app.handle({Gesture::Kind::type, "7"});
  run(0.1);
  accept(link().json);
  EXPECT_EQ(lives_of(match()), 7);

  app.play(Session(game_named("brickout"), setup_for("brickout", "classic", 1)));
  click_on("Fast");
  run(0.1);
  accept(link().json);
  EXPECT_EQ(match().game().pace(), 1.5);
}

TEST_F(Sharing, AChallengeIsTheSameGameWithItsResultToBeatHoweverItIsBegunAgain) {
  const std::string played =
      "1.0/profile/data/broadside/recordings/20261226-brickout-110.broadside";
  app.go_to_launcher();
  app.open_file({"theirs.broadside", read_bytes(released(played))});
  accept(link().json);
  const auto expect_the_challenge = [&] {
    EXPECT_EQ(match().setup().seed, 109);
    EXPECT_EQ(match().setup().rules_version, 1);
    EXPECT_EQ(match().setup().challenge.value().to_beat, 12'500);
  };
  EXPECT_TRUE(mentions(text(), "Challenge: beat 12,500 points"));
  press({"Escape"});
  click_on("Restart");
  expect_the_challenge();

  press({"Space"});
  run(1);
  app.go_to_launcher();
  click_on("Continue");
  expect_the_challenge();
  click_on("Resume");
  while (!match().is_over()) {
    press({"Space"});
    app.handle({Gesture::Kind::point,
                "",
                {see(match().game()).balls[0].circle.center.x < 400 ? 800.0 : 0, 0}});
    run(0.1);
  }
  run(1);
  EXPECT_TRUE(
      mentions(text(), score_of(match()) > 12'500 ? "You beat 12,500!" : "12,500 still stands"));
  click_on("Play again");
  expect_the_challenge();
}

TEST_F(Sharing, AChallengePlayedWithMoreLivesIsNotTheSendersGame) {
  auto setup = setup_for("words", "classic", 1, "one");
  setup.challenge = Challenge{0};
  app.play(Session(game_named("words"), setup));
  EXPECT_EQ(link().to_beat, 0);
  app.handle({Gesture::Kind::type, "9"});
  run(0.1);
  EXPECT_EQ(link().to_beat, std::nullopt);
  while (!match().is_over()) {
    press({"Space"});
    app.handle({Gesture::Kind::point, "", see(match().game()).balls[0].circle.center});
    run(0.1);
  }
  run(1);
  EXPECT_TRUE(mentions(text(), "Not the sender's options"));
  click_on("Play again");
  EXPECT_EQ(lives_of(match()), 3);
  EXPECT_EQ(link().to_beat, 0);
}

TEST_F(Sharing, OpeningARecordingThatDoesNotVerifyWarns) {
  std::string bytes = read_bytes(released("1.0/recordings/pirates-classic.broadside"));
  bytes.replace(bytes.rfind("\"assisted\":true"), 15, "\"assisted\":false");
  app.go_to_launcher();
  app.open_file({"a.broadside", bytes});
  EXPECT_EQ(app.title(), "Replay");
  EXPECT_TRUE(mentions(text(), "does not verify"));
}

}  // namespace

}  // namespace broadside::shell
