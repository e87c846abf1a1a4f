// A sitting on a phone: what can be read, heard and tapped.
#include "games/words/look/study/lettering.h"
#include "support/errors.h"
#include "words/sittings.h"

namespace broadside::words {
namespace {

class SittingOnAPhone : public testing::Test, protected TestApp {
 protected:
  void begin(const study::Sitting& sitting, int text_size = 100) {
    app.set_shape(ScreenShape::of(390, 720));
    app.change_settings([=](Settings& settings) { settings.text_size = text_size; });
    app.play(Session(game_named("words"), setup_of_sitting(sitting, {{"field", "tall"}})));
    run(0.1);
  }
  void touch(shell::Gesture::Kind kind, Vec at) {
    app.handle({kind, "", at, true});
    run(0.05);
  }
  void tap(Vec at) {
    touch(shell::Gesture::Kind::press, at);
    touch(shell::Gesture::Kind::release, at);
  }
  const std::vector<study::Attempt>& attempts() { return study_in(match()).attempts(); }
};

TEST_F(SittingOnAPhone, AScreenReaderHearsThePromptAndChooses) {
  begin(numbered_sitting(2));
  EXPECT_TRUE(mentions(app.describe(), "q0"));
  choose("x");
  run(2);
  ASSERT_EQ(attempts().size(), 1);
  EXPECT_TRUE(mentions(app.describe(), "a0"));
  choose("Go on");
  run(1);
  choose("a1");
  run(0.1);
  ASSERT_EQ(attempts().size(), 2);
  EXPECT_TRUE(attempts()[1].is_right);
}

TEST_F(SittingOnAPhone, ADigitAnswers) {
  begin(numbered_sitting(2));
  EXPECT_TRUE(app.typing_area());
  app.handle({shell::Gesture::Kind::type, "3"});
  run(0.1);
  EXPECT_EQ(study_in(match()).turn().chosen, 2);
}

TEST_F(SittingOnAPhone, AFingerLeftDownFromTheBurstAnswersNothing) {
  begin(numbered_sitting(2));
  const Vec slug = target("a0").box.center();
  tap(slug);
  run(1);
  touch(shell::Gesture::Kind::press, slug);
  run(6);
  touch(shell::Gesture::Kind::release, slug);
  EXPECT_EQ(attempts().size(), 1);
  tap(slug);
  EXPECT_EQ(attempts().size(), 2);
}

TEST_F(SittingOnAPhone, AThumbOnTheTableFiresNothing) {
  begin(numbered_sitting(2));
  swipe({100, 680}, {200, 680});
  run(1);
  ASSERT_TRUE(study_in(match()).aimed());
  tap({200, 680});
  EXPECT_TRUE(attempts().empty());
}

TEST_F(SittingOnAPhone, WhatTheFieldCannotHoldGoesOnACard) {
  const std::string answer = "Ich möchte bitte ein ruhiges Doppelzimmer für drei Nächte buchen.";
  begin({"", {{{"A room, please.", answer}, {"Nein."}}}}, 200);
  EXPECT_TRUE(mentions(text(), answer));
  const std::string number = std::to_string(study_in(match()).turn().right + 1);
  click_on(number + ". " + answer);
  run(0.1);
  ASSERT_EQ(attempts().size(), 1);
  EXPECT_TRUE(attempts()[0].is_right);
}

TEST(StudyLook, AClickThroughACardAnswersNothing) {
  const Match match(game_named("words"), setup_of_sitting(numbered_sitting(1)));
  const Framing cramped{.smallest_type = 90};
  const Vec middle = study_in(match).slugs()[0].box.center();
  EXPECT_EQ(match.look().hud(cramped, {}, {}).card->buttons.size(), 4);
  EXPECT_TRUE(match.look().interpret({.click = Spot::nearest(middle)}, cramped).click);
  EXPECT_FALSE(match.look().interpret({.click = Spot::nearest(middle + Vec{9, 0})}, cramped).click);
}

TEST(StudyLettering, BreaksEachScriptWhereItMay) {
  using Lines = std::vector<std::string>;
  const Rect box{0, 0, 100, 60};
  EXPECT_EQ(fit_lettering("one two three four", box, 18, 18)->lines,
            (Lines{"one two", "\u200ethree four"}));
  EXPECT_EQ(fit_lettering("海が見える。山も", box, 20, 20)->lines,
            (Lines{"海が見え", "\u200eる。山も"}));
  EXPECT_EQ(fit_lettering("שלום עולם 12 שעות", box, 18, 18)->lines,
            (Lines{"שלום עולם", "\u200f12 שעות"}));
}

TEST(StudyLettering, ShrinksALongWordButNeverBelowTheSmallestType) {
  const Rect box{0, 0, 280, 60};
  const std::optional<Lettering> word = fit_lettering("Geschwindigkeitsbegrenzung", box, 28, 14);
  EXPECT_EQ(word->lines.size(), 1);
  EXPECT_LT(word->size, 22);
  EXPECT_FALSE(fit_lettering("Geschwindigkeitsbegrenzung", box, 28, 22));
}

}  // namespace
}  // namespace broadside::words
