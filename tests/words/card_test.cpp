// The card that shows a cleared page whole.
#include <gtest/gtest.h>

#include "core/json/fields_json.h"
#include "support/errors.h"
#include "support/huds.h"
#include "support/matches.h"
#include "words/books.h"

namespace broadside::words {
namespace {

constexpr Input kPress{.action = true};
constexpr Input kClick{.click = Spot{60, 570}};

class PageCard : public testing::TestWithParam<const char*> {
 protected:
  PageCard() {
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

  std::string shown() const { return shown_by(match_); }
  static std::string shown_by(const Match& match) {
    return text_in(picture_of(match)) + said_by(hud_for(match.look()));
  }
  bool shows_card() const { return mentions(shown(), "Best streak"); }

  Match match_ = new_match();
};

TEST_P(PageCard, ShowsThePageWholeForAsLongAsTheReaderLikes) {
  hold(match_, {.move = 1}, ticks_in(600));
  for (const char* part : {"I didn't row—I sailed.", "Time", "Best word"}) {
    EXPECT_TRUE(mentions(shown(), part));
    EXPECT_TRUE(mentions(match_.look().message(), part));
  }
  EXPECT_TRUE(mentions(shown(), "Best streak"));
  EXPECT_TRUE(mentions(match_.look().message(), "Best run"));
  EXPECT_TRUE(mentions(shown(), "Page 1 of 2"));
  EXPECT_TRUE(mentions(hud_for(match_.look()).title, "CHAPTER I."));
  EXPECT_EQ(match_.look().chapters().at(1).first_level, 2);
}

TEST_P(PageCard, RepeatsThePageWhereThatIsTooSmallToRead) {
  EXPECT_EQ(hud_for(match_.look()).card.value().passage, "");
  EXPECT_EQ(hud_for(match_.look(), on_a_phone()).card.value().passage,
            "CHAPTER I.\nI didn't row—I sailed.");
}

TEST_P(PageCard, OutlastsAHeldKeyAndAStrayClick) {
  match_.step(kClick);
  hold(match_, kPress, ticks_in(5));
  EXPECT_TRUE(shows_card());
  match_.step(kClick);
  EXPECT_FALSE(shows_card());
}

TEST_P(PageCard, GivesWayToTheNextPageBeforeThatIsServed) {
  hold(match_, {}, ticks_in(1));
  match_.step(kPress);
  match_.step({.action = true, .click = kClick.click});
  hold(match_, kPress, ticks_in(5));
  EXPECT_EQ(match_.game().status(), Status::ready);
  EXPECT_TRUE(mentions(shown(), "Page 2 of 2"));
  EXPECT_TRUE(mentions(hud_for(match_.look()).title, "CHAPTER II."));
  match_.step({});
  match_.step(kPress);
  EXPECT_EQ(match_.game().status(), Status::playing);
}

TEST_P(PageCard, FollowsTheLastPageToo) {
  autoplay(match_);
  EXPECT_EQ(match_.game().status(), Status::won);
  EXPECT_TRUE(shows_card());
  EXPECT_TRUE(mentions(shown(), "Home, dry."));
}

TEST_P(PageCard, IsStillThereInAResumedGame) {
  Match resumed = new_match();
  parse_fields(print_fields([&](Fields& out) { match_.fields(out); }),
               [&](Fields& in) { resumed.fields(in); });
  EXPECT_EQ(shown_by(resumed), shown());
  EXPECT_EQ(resumed.hash(), match_.hash());
}

INSTANTIATE_TEST_SUITE_P(Words, PageCard, testing::Values("classic", "arcade"));

}  // namespace
}  // namespace broadside::words
