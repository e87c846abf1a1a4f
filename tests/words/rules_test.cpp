// Word Breaker's rules, through the inputs that a player has.
#include <gtest/gtest.h>

#include "court/rules/event_type.h"
#include "games/words/look/bottom_line.h"
#include "support/errors.h"
#include "support/huds.h"
#include "support/matches.h"
#include "words/books.h"

namespace broadside::words {
namespace {

constexpr Input kSpace{.action = true};
constexpr Input kClickStart{.click = Spot{60, 570}};

Match classic(const std::string& text = "", std::uint64_t seed = 1) {
  return match_of("words", "classic", seed, text);
}

void type(Match& match, std::string_view keys) {
  for (const char key : keys) match.step({.typed = key});
}

TEST(BottomLine, FixesTheLivesAndShowsTheScore) {
  LivesBox lives("3");
  BottomLine line(lives);
  const auto shown = [&] {
    DisplayList list;
    line.draw(list, Status::playing, "", kSignalRed);
    return text_in(list);
  };
  EXPECT_EQ(shown(), "SCORE: 0 LIFE: 3 ");
  lives.take({.typed = 'x'});
  EXPECT_FALSE(lives.fix());
  lives.take({.typed = '7'});
  EXPECT_EQ(lives.fix(), 7);
  line.update_lives(6);
  line.update_score(5196);
  EXPECT_EQ(shown(), "SCORE: 5196 LIFE: 6 ");
}

TEST(WordBreaker, WaitsWithThePaddleFixedUntilStart) {
  Match match = classic();
  hold(match, {.move = 1, .aim = 100, .click = Spot{400, 300}}, 50);
  const Seen seen = see(match.game());
  EXPECT_EQ(match.game().status(), Status::ready);
  EXPECT_EQ(seen.paddle, (Rect{350, 500, 100, 10}));
  EXPECT_EQ(seen.balls.at(0).circle, (Circle{{400, 495}, 5}));
  EXPECT_EQ(match.look().buttons().at(0).label, "START");
}

TEST(WordBreaker, StartsOnlyWithOneTo99Lives) {
  Match match = classic();
  for (const char* bad : {"0", "100", "-2", "two", "\b"}) {
    type(match, bad);
    match.step(kClickStart);
    EXPECT_EQ(match.game().status(), Status::ready) << bad;
    EXPECT_TRUE(mentions(match.look().message(), "1 to 99"));
  }
  type(match, "99");
  match.step(kClickStart);
  type(match, "5");
  EXPECT_EQ(match.game().status(), Status::playing);
  EXPECT_EQ(lives_of(match), 99);
  EXPECT_TRUE(match.look().buttons().empty());
  EXPECT_EQ(match.look().message(), "");
}

TEST(WordBreaker, ALostBallBringsBackStartUntilTheLivesAreGone) {
  Match match = classic();
  for (const int lives : {2, 1}) {
    match.step(kSpace);
    lose_the_ball(match);
    const Seen seen = see(match.game());
    EXPECT_EQ(lives_of(match), lives);
    EXPECT_EQ(seen.balls.at(0).circle.center, (Vec{400, 495}));
    EXPECT_EQ(match.look().buttons().at(0).label, "START");
    EXPECT_TRUE(mentions(match.look().message(), "Ball lost"));
  }
  match.step(kSpace);
  lose_the_ball(match);
  EXPECT_EQ(match.game().status(), Status::lost);
  EXPECT_FALSE(mentions(text_in(picture_of(match)), "LIFE:"));
}

TEST(WordBreaker, ABallThatBreaksNothingFor30SecondsComesBackFree) {
  int returned = 0;
  for (int seed = 1; seed <= 10; ++seed) {
    Match match = classic("hi", seed);
    match.step(kSpace);
    autoplay_until(match, [&] { return match.game().status() != Status::playing; });
    if (match.game().status() == Status::won) continue;
    ++returned;
    EXPECT_EQ(match.tick(), 1 + ticks_in(30));
    EXPECT_EQ(match.game().status(), Status::ready);
    EXPECT_EQ(lives_of(match), 3);
  }
  EXPECT_GT(returned, 0);
}

TEST(WordBreaker, TheAutoplayerWinsWithTheTextsWholeScore) {
  auto setup = setup_for("words", "classic", 0,
                         repeated("the quick brown fox jumps over the lazy dog\n", 10));
  for (setup.seed = 1; setup.seed <= 100; ++setup.seed) {
    Match match(game_named("words"), setup);
    autoplay(match);
    ASSERT_EQ(match.game().status(), Status::won) << setup.seed;
    ASSERT_EQ(score_of(match), 4380);
    ASSERT_EQ(lives_of(match), 3);
  }
}

TEST(WordBreaker, CarriesScoreAndLivesFromPageToPage) {
  Match match = classic(repeated("bad bad bad\n", 13));
  match.step(kSpace);
  lose_the_ball(match);
  autoplay_until(match, [&] { return match.game().summary().level == 2; });
  EXPECT_EQ(match.game().status(), Status::ready);
  EXPECT_EQ(match.game().summary().remaining, 3);
  EXPECT_EQ(score_of(match), 36 * 4);
  EXPECT_EQ(lives_of(match), 2);
  EXPECT_TRUE(mentions(said_by(hud_for(match.look())), "Page 2 of 2"));
}

TEST(WordBreaker, RefusesAPageThatTheTextLacks) {
  auto setup = setup_for("words", "classic", 1);
  setup.level = 2;
  EXPECT_TRUE(fails_with("no page 2", [&] { Match(game_named("words"), setup).tick(); }));
}

TEST(WordBreaker, AnyClickServesALaterBallUnderArcadeRulesAlone) {
  for (const char* mode : {"classic", "arcade"}) {
    Match match = match_of("words", mode, 1);
    const Input click{.click = Spot{400, 300}};
    match.step(click);
    ASSERT_EQ(match.game().status(), Status::ready);
    match.step(kSpace);
    while (match.game().status() == Status::playing) match.step({.move = -1});
    match.step(click);
    EXPECT_EQ(match.game().status(),
              std::string(mode) == "arcade" ? Status::playing : Status::ready);
  }
}

TEST(WordArcade, MultipliesAStreakDropsBonusesFromLongWordsAndShowsThePagesRecord) {
  auto setup =
      setup_for("words", "classic", 3, repeated("ab ab baaaaaa ab ab baaaaaa ab ab\n", 12));
  setup.mode = "arcade";
  setup.options["words"] = "short";
  Match match(game_named("words"), setup);
  int longest_streak = 0;
  bool has_dropped = false;
  autoplay_until(match, [&] {
    for (const Event& event : match.events().all()) {
      if (!event.is(court::EventType::brick_broken)) continue;
      EXPECT_EQ(event.points, std::min(event.streak, 8));
      longest_streak = std::max(longest_streak, event.streak);
      has_dropped = has_dropped || !see(match.game()).drops.empty();
    }
    return false;
  });
  EXPECT_EQ(match.game().status(), Status::won);
  EXPECT_GT(longest_streak, 2);
  EXPECT_TRUE(has_dropped);
  EXPECT_TRUE(mentions(said_by(hud_for(match.look())),
                       fmt::format("Best streak {} words", longest_streak)));
}

}  // namespace
}  // namespace broadside::words
