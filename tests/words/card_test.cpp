// The card that shows a cleared page whole.
#include <gtest/gtest.h>

#include "core/json/fields_json.h"
#include "support/errors.h"
#include "support/matches.h"
#include "words/books.h"

namespace broadside::words {
namespace {

constexpr Input kPress{.action = true};
constexpr Input kClick{.click = Spot{60, 570}};

class Card : public testing::TestWithParam<const char*> {
 protected:
  Card() {
    autoplay_until(match_, [this] { return match_.events().cleared().has_value(); });
  }

  static Match new_match() {
    return {
        game_named("words"),
        {.mode = GetParam(),
         .seed = 1,
         .options = every_word().options,
         .content = read_text("CHAPTER I.\n\nI didn't row—I sailed.\n\nCHAPTER II.\n\nHome, dry.",
                              every_word())}};
  }

  std::string shown() const { return text_in(picture_of(match_)); }
  bool shows_card() const { return mentions(shown(), "Best run"); }

  Match match_ = new_match();
};

TEST_P(Card, ShowsThePageWholeForAsLongAsTheReaderLikes) {
  hold(match_, {.move = 1}, ticks_in(600));
  for (const char* part : {"I didn't row—I sailed.", "Time", "Best word", "Best run"}) {
    EXPECT_TRUE(mentions(shown(), part));
    EXPECT_TRUE(mentions(match_.look().message(), part));
  }
  EXPECT_TRUE(mentions(shown(), "CHAPTER I. Page 1 of 2"));
  EXPECT_EQ(match_.look().chapters().at(1).first_level, 2);
}

TEST_P(Card, OutlastsAHeldKeyAndAStrayClick) {
  match_.step(kClick);
  hold(match_, kPress, ticks_in(5));
  EXPECT_TRUE(shows_card());
  match_.step(kClick);
  EXPECT_FALSE(shows_card());
}

TEST_P(Card, GivesWayToTheNextPageBeforeThatIsServed) {
  hold(match_, {}, ticks_in(1));
  match_.step(kPress);
  match_.step({.action = true, .click = kClick.click});
  hold(match_, kPress, ticks_in(5));
  EXPECT_EQ(match_.game().status(), Status::ready);
  EXPECT_TRUE(mentions(shown(), "CHAPTER II. Page 2 of 2"));
  match_.step({});
  match_.step(kPress);
  EXPECT_EQ(match_.game().status(), Status::playing);
}

TEST_P(Card, FollowsTheLastPageToo) {
  autoplay(match_);
  EXPECT_EQ(match_.game().status(), Status::won);
  EXPECT_TRUE(shows_card());
  EXPECT_TRUE(mentions(shown(), "Home, dry."));
}

TEST_P(Card, IsStillThereInAResumedGame) {
  Match resumed = new_match();
  parse_fields(print_fields([&](Fields& out) { match_.fields(out); }),
               [&](Fields& in) { resumed.fields(in); });
  EXPECT_EQ(text_in(picture_of(resumed)), shown());
  EXPECT_EQ(resumed.hash(), match_.hash());
}

INSTANTIATE_TEST_SUITE_P(Words, Card, testing::Values("classic", "arcade"));

}  // namespace
}  // namespace broadside::words
