// What a level's bricks say of its length and difficulty.
#include <gtest/gtest.h>

#include "brickout/helpers.h"
#include "core/json/fields_json.h"
#include "games/brickout/content/estimate.h"
#include "support/levels.h"
#include "support/matches.h"

namespace broadside::brickout {
namespace {

TEST(Estimates, GrowWithHitsAndWallsAndShrinkWithExplosives) {
  const Estimate plain = estimate_of(level_with("dddddddd"));
  EXPECT_NEAR(plain.seconds, 28.5, 0.05);
  EXPECT_GT(estimate_of(level_with("cccccccc")).seconds, plain.seconds);
  EXPECT_GT(estimate_of(level_with("ddddddddEEEE")).seconds, plain.seconds);
  EXPECT_LT(estimate_of(level_with("dd****dd")).seconds, plain.seconds);
  EXPECT_EQ(estimate_of(level_with("EE##")).seconds, 0);
}

TEST(Estimates, OfASetAddUpItsMinutesAndAverageTheRiskOfWhatCanBePlayed) {
  Level maze = level_with("");
  maze.bricks.replace(0, 168, 168, 'c').replace(168, 13, 13, 'E');
  const Rating one = rating_of({maze});
  const Rating two = rating_of({maze, level_with("E"), maze});
  EXPECT_EQ(one.difficulty, Rating::kHardest);
  EXPECT_DOUBLE_EQ(two.minutes, 2 * one.minutes);
  EXPECT_DOUBLE_EQ(two.risk, one.risk);
  EXPECT_EQ(rating_of({level_with("d")}).difficulty, 1);
}

TEST(Estimates, AreInspectedForTheSetAndForEachLevel) {
  const std::string level = one_row_level("One", "dddddddd");
  const Content set{"Mine", std::make_shared<const std::string>(level + level + level)};
  const std::string json =
      print_object([&](JsonWriter& out) { game_named("brickout").source.inspect(set, out); });
  EXPECT_TRUE(json.starts_with(R"({"name":"Mine","minutes":1.4,"difficulty":1,"levels":[{)"));
  EXPECT_TRUE(json.ends_with(R"("bricks":8,"sealed":0,"minutes":0.5,"difficulty":1}]})"));
}

}  // namespace
}  // namespace broadside::brickout
