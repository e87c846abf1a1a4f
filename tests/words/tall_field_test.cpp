// The narrow field for phones.
#include <gtest/gtest.h>

#include "support/huds.h"
#include "support/matches.h"
#include "words/books.h"

namespace broadside::words {
namespace {

std::string long_letter() {
  return repeated(
      "When the fog had lifted, Mr. Finch rowed out to see what WAS left on the rocks. ", 24);
}

class TallField : public testing::TestWithParam<const char*> {
 protected:
  static Match match_on(const char* field, std::uint64_t seed = 1, int level = 1) {
    const Options options{{"words", GetParam()}, {"field", field}};
    return {game_named("words"),
            {.mode = "arcade",
             .seed = seed,
             .level = level,
             .options = options,
             .content = read_text(long_letter(), {.options = options})}};
  }
};

TEST_P(TallField, SetsEveryWordLargeEnoughForAPhoneAndInsideItsMargins) {
  for (int page = 1; page <= match_on("tall").game().summary().levels; ++page) {
    const Match match = match_on("tall", 1, page);
    ASSERT_EQ(match.look().world(), (Rect{210, 0, 380, 545}));
    const Seen seen = see(match.game());
    for (const Seen::Brick& brick : seen.bricks) {
      EXPECT_TRUE((Rect{226, 30, 348, 360}.encloses(brick.box))) << brick.word;
    }
    const Framing framing = framing_on({320, 568}, match.look().world());
    const DisplayList picture = drawn_for(match.look(), framing);
    std::size_t words = 0;
    for (const DisplayList::Item& item : picture.items()) {
      const auto* word = std::get_if<Text>(&item.primitive);
      if (word == nullptr) continue;
      ++words;
      EXPECT_GE(word->size, framing.smallest_type) << word->text;
    }
    EXPECT_EQ(words, seen.bricks.size());
  }
}

TEST_P(TallField, IsWonByTheAutoplayerWithTheBallInsideItsWalls) {
  for (int seed = 1; seed <= 8; ++seed) {
    Match match = match_on("tall", seed);
    const Rect walls = match.look().world().grown(1e-3);
    autoplay_until(match, [&] {
      for (const Event& event : match.events().all()) {
        EXPECT_TRUE(walls.contains(event.area.center()));
      }
      return false;
    });
    EXPECT_EQ(match.game().status(), Status::won) << seed;
  }
}

TEST_P(TallField, KeepsItsShorterPaddleBetweenTheWalls) {
  Match match = match_on("tall");
  match.step({.action = true});
  match.step({.aim = 0});
  EXPECT_EQ(see(match.game()).paddle, (Rect{210, 500, 90, 10}));
  match.step({.aim = 800});
  EXPECT_EQ(see(match.game()).paddle, (Rect{500, 500, 90, 10}));
}

TEST_P(TallField, IsRecordedOnlyWhenItIsChosen) {
  EXPECT_EQ(match_on("tall").stored_options().at("field"), "tall");
  EXPECT_FALSE(match_on("wide").stored_options().contains("field"));
  for (const Option& option : game_named("words").find_mode("classic")->options) {
    EXPECT_NE(option.name, "field");
  }
}

// A page that starts later by this measure has more words before it, on whichever field it is.
TEST_P(TallField, MeasuresAPlaceInTheTextAsTheWideOneDoes) {
  std::vector<std::pair<std::int64_t, int>> starts;
  for (const char* field : {"wide", "tall"}) {
    int words = 0;
    for (int page = 1; page <= match_on(field).game().summary().levels; ++page) {
      const Match match = match_on(field, 1, page);
      starts.emplace_back(match.game().content_before(page), words);
      words += match.game().summary().remaining;
    }
  }
  ASSERT_GT(starts.size(), 6);
  EXPECT_EQ(starts.front().first, 0);
  for (const auto& one : starts) {
    for (const auto& other : starts) EXPECT_EQ(one.first < other.first, one.second < other.second);
  }
}

INSTANTIATE_TEST_SUITE_P(Words, TallField, testing::Values("all", "short"));

}  // namespace
}  // namespace broadside::words
