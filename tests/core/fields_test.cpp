// Saving, loading and hashing by one listing of fields.
#include <gtest/gtest.h>

#include "core/json/fields_json.h"
#include "support/errors.h"

namespace broadside {
namespace {

struct Sample {
  int lives = 0;
  std::uint64_t seed = 0;
  std::vector<Vec> balls;

  FieldListing listing() {
    return [this](Fields& state) {
      state.integer("lives", lives, 0, 99);
      state.bits("seed", seed);
      state.list("balls", balls, 2, [&](Vec& ball) { state.point("", ball, kField); });
    };
  }
};

TEST(Fields, LoadExactlyWhatWasSaved) {
  Sample saved{3, 0xfedcba9876543210, {{0.1 + 0.2, 1.0 / 3}}};
  Sample loaded;
  parse_fields(print_fields(saved.listing()), loaded.listing());
  EXPECT_EQ(loaded.balls, saved.balls);
  EXPECT_EQ(hash_fields(loaded.listing()), hash_fields(saved.listing()));
  loaded.balls[0].x = 0.3;
  EXPECT_NE(hash_fields(loaded.listing()), hash_fields(saved.listing()));
}

TEST(Fields, NameWhatIsWrongAndWhere) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"lives":100})", "\"lives\" must be a whole number from 0 to 99"},
      {R"({"lives":1})", "\"seed\" is missing"},
      {R"({"lives":1,"seed":"x"})", "hexadecimal"},
      {R"({"lives":1,"seed":"1","balls":[{"x":1,"y":1},{"x":1,"y":-1}]})", "balls[1].y"},
      {R"({"lives":1,"seed":"1","balls":[1,2,3]})", "at most 2"},
      {"[]", "expected a JSON object"},
      {"{\n oops", "line 2"},
      {std::string(100'000, '['), "nests over 16 deep"}};
  for (const auto& bad : cases) {
    EXPECT_TRUE(fails_with(bad.second, [&] { parse_fields(bad.first, Sample{}.listing()); }));
  }
}

}  // namespace
}  // namespace broadside
