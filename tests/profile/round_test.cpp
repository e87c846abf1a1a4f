// A round's table, and its file.
#include "profile/results/round.h"

#include "profile/saved_data.h"

namespace broadside::shell {
namespace {

constexpr const char* kRoundFile = "data/broadside/rounds/words.json";

Round round_with(std::initializer_list<std::optional<std::int64_t>> results) {
  Round round{.id = 1};
  for (const auto& result : results) {
    round.turns.push_back({.player = {"Ann"}, .is_played = result.has_value(), .result = result});
  }
  return round;
}

TEST(RoundStandings, EqualResultsShareAPlaceAndTheNextIsLeftOut) {
  const Round round = round_with({5, std::nullopt, 9, 0, 9});
  EXPECT_EQ(round.standings(false),
            (std::vector<Standing>{{2, 1, true}, {4, 1, true}, {0, 3}, {3, 4}, {1, 0}}));
  EXPECT_EQ(round.standings(true),
            (std::vector<Standing>{{3, 1}, {0, 2}, {2, 3, true}, {4, 3, true}, {1, 0}}));
}

TEST(RoundStandings, OnlyTheSameRoundIsCaughtUpWithAndNoPlayedTurnChanges) {
  Round own = round_with({5, std::nullopt});
  Round other = round_with({6, 7});
  other.id = 2;
  own.catch_up(other);
  EXPECT_EQ(own.next_player(), 1);
  other.id = own.id;
  own.catch_up(other);
  EXPECT_EQ(own.turns[0].result, 5);
  EXPECT_EQ(own.turns[1].result, 7);
}

using RoundFile = SavedData;

TEST_F(RoundFile, TheFirstFormatOpens) {
  scratch.write(kRoundFile, R"({"format":1,"id":"0000000000000007","levels":3,"keeps_seed":false,
    "closed":false,"game":"","turns":[
    {"name":"Ann","recording":"a.broadside","skipped":false,"played":true,"result":12,"level":2,
     "variant":""},
    {"name":"B\u001b[1mo","recording":"","skipped":false,"played":false,"level":1,"variant":""}]})");
  const Round round = load_round(game_named("words"), profile).value();
  EXPECT_EQ(round.turns[0].result, 12);
  EXPECT_EQ(round.turns[round.next_player().value()].player.name, "Bo");
  EXPECT_EQ(reports, std::vector<std::string>{});
}

TEST_F(RoundFile, ADamagedOneIsKeptAsideAndALaterVersionsIsLeftAlone) {
  const GameKind& words = game_named("words");
  const std::string path = scratch.write(kRoundFile, R"({"format":1,"id")");
  EXPECT_FALSE(load_round(words, profile));
  EXPECT_EQ(read_bytes(path + ".damaged"), R"({"format":1,"id")");

  scratch.write(kRoundFile, R"({"format":2})");
  store_round(round_with({1, 2}), words, profile);
  EXPECT_EQ(read_bytes(path), R"({"format":2})");
  EXPECT_TRUE(mentions(reports.back(), "left as it is"));
}

}  // namespace
}  // namespace broadside::shell
