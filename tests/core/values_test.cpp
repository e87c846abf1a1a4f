// Fields, inputs and strings: the values that are stored.
#include <gtest/gtest.h>

#include "core/json/fields_json.h"
#include "core/text/strings.h"
#include "core/text/utf.h"
#include "game/input.h"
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

TEST(Input, PacksIntoOneNumberAndBack) {
  const Input busy{-1, 1, 800, true, Spot{800, 600}, '~'};
  EXPECT_EQ(Input::unpacked(busy.packed()), busy);
  EXPECT_EQ(Input{}.packed(), 0);
  EXPECT_EQ(Input{.aim = 0}.packed(), 1);
  for (const std::int64_t impossible :
       {-1LL, 802LL, 2LL << 10, 1LL << 32, 802LL << 42, 1LL << 53}) {
    EXPECT_FALSE(Input::unpacked(impossible)) << impossible;
  }
}

TEST(Input, HoldsASecondPlayerInANumberThatJsonKeepsExact) {
  Input both{-1, 1, 800, true, Spot{800, 600}, '~'};
  for (const Steering& second : {Steering{.move = -1},
                                 {.move = 1, .action = true},
                                 {.aim = 0},
                                 {.aim = 800, .action = true}}) {
    both.second = second;
    EXPECT_EQ(Input::unpacked(both.packed()), both);
    EXPECT_LT(both.packed(), Fields::kMaxTotal);
  }
}

TEST(Presses, AreFreshOnlyOnTheFirstTick) {
  Presses presses;
  const Input held{.move = 1, .action = true};
  EXPECT_EQ(presses.fresh(held), held);
  EXPECT_EQ(presses.fresh(held), Input{});
  EXPECT_EQ(presses.fresh({.move = -1}).move, -1);
}

TEST(Strings, ConvertBetweenUtf8AndUtf16) {
  EXPECT_EQ(to_utf16("aé海𝄞"), u"aé海𝄞");
  EXPECT_EQ(to_utf8(u"aé海𝄞"), "aé海𝄞");
}

TEST(Strings, PrintableMendsBytesAndKeepsToOneLine) {
  EXPECT_EQ(printable("caf\xe9 au\nlait\x1b"), "caf\uFFFD au lait ");
  EXPECT_EQ(printable("\xc0\x80\xed\xa0\x80"), "\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD");
  EXPECT_EQ(printable("мирный", 3), "мир…");
}

TEST(Strings, FormatNumbersForPlayers) {
  EXPECT_EQ(with_commas(1'005'196), "1,005,196");
  EXPECT_EQ(clock_time(std::int64_t{120} * 247), "4:07");
  EXPECT_EQ(clock_time(std::int64_t{120} * 3847), "1:04:07");
  EXPECT_EQ(counted(1, "life", "lives"), "1 life");
}

TEST(UsersText, LosesWhatWouldActOnTheTextAroundIt) {
  // Spelt out in bytes, since compilers warn of these characters in source.
  const std::string reverse{'\xe2', '\x80', '\xae'};
  EXPECT_EQ(printable("\x1b[1;32mgreen\x1b(B\x1b[m " + reverse + "one\u2028two\u009b"),
            "green one two ");
  EXPECT_EQ(printable("\x1b[32mabc", 3), "abc");
  EXPECT_EQ(printable("a\x1b]0;title\a b\x1b]8;;link\x1b\\ c"), "a b c");
  EXPECT_EQ(isolated("café"), "café");
  EXPECT_EQ(isolated("ים 7"), "\u200eים 7\u200e");
}

TEST(UsersText, HasItsControlsEscapedInJsonAndReadsBackTheSame) {
  std::string text = std::string("é\x1b\x7f\u009b\u2028…") + std::string{'\xe2', '\x80', '\xae'};
  const std::string json = print_fields([&](Fields& out) { out.text("text", text); });
  EXPECT_EQ(json, R"({"text":"é\u001b\u007f\u009b\u2028…\u202e"})");
  std::string read;
  parse_fields(json, [&](Fields& in) { in.text("text", read); });
  EXPECT_EQ(read, text);
}

}  // namespace
}  // namespace broadside
