// The bot protocol: resetting, changes, and what an observation shows.
#include "replay/bot.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "support/matches.h"

namespace broadside {
namespace {

Bot bot_for(const char* game, const std::string& mode, std::uint64_t seed) {
  return Bot(Session(game_named(game), setup_for(game, mode, seed)));
}

// Calls `check(game, mode)` for each mode of each game.
template <class Check>
void in_every_mode(Check check) {
  for (const char* game : {"words", "brickout", "pirates"}) {
    for (const Mode& mode : game_named(game).modes) {
      SCOPED_TRACE(fmt::format("{} {}", game, mode.name));
      check(game, std::string(mode.name));
    }
  }
}

TEST(Bot, ResetsToTheStartOfTheGameWithThatSeed) {
  in_every_mode([](const char* game, const std::string& mode) {
    Bot bot = bot_for(game, mode, 1);
    const std::string first = bot.observation();
    bot.answer(R"({"action":true,"ticks":300})");
    const Json other = parse_json(bot.answer(R"({"reset":{"seed":18446744073709551615}})"));
    EXPECT_EQ(other["seed"], UINT64_MAX);
    EXPECT_EQ(other["tick"], 0);
    EXPECT_EQ(bot.answer(R"({"reset":{"seed":1.0}})"), first);
  });
}

TEST(Bot, RefusesABadResetAndPlaysOn) {
  Bot bot = bot_for("brickout", "classic", 1);
  const std::string before = bot.answer(R"({"action":true,"ticks":9})");
  for (const char* line :
       {R"({"reset":7})", R"({"reset":{}})", R"({"reset":{"seed":-1}})",
        R"({"reset":{"seed":1.5}})", R"({"reset":{"seed":"1"}})",
        R"({"reset":{"seed":1,"level":2}})", R"({"reset":{"seed":1},"move":1})"}) {
    EXPECT_TRUE(parse_json(bot.answer(line)).contains("error")) << line;
  }
  EXPECT_EQ(bot.observation(), before);
}

TEST(Bot, ChangesAddUpToTheWholeObservation) {
  in_every_mode([](const char* game, const std::string& mode) {
    Bot whole = bot_for(game, mode, 3);
    Bot brief = bot_for(game, mode, 3);
    Json seen = parse_json(brief.observation());
    for (int turn = 0; turn < 60; ++turn) {
      Json order{{"action", turn % 2 == 0}, {"aim", turn * 13}, {"choose", 0}, {"ticks", 25}};
      if (turn == 40) order = {{"reset", {{"seed", 9}}}};
      const Json expected = parse_json(whole.answer(order.dump()));
      order["changes"] = true;
      seen.update(parse_json(brief.answer(order.dump())));
      ASSERT_EQ(seen, expected);
    }
    EXPECT_EQ(brief.answer(R"({"ticks":0,"changes":true})"), "{}");
  });
}

TEST(Bot, SeesEachBricksHitsAndTheEffectsThatRun) {
  const std::string empty_row = "..............\n";
  const auto grid = [&](const std::string& top) {
    std::string rows = top + '\n';
    for (int row = 1; row < 18; ++row) rows += empty_row;
    return rows;
  };
  const std::string level =
      "Level:\nme\nOne\nBricks:\n" + grid("cddddddddddddd") + "Bonus:\n" + grid(".<<<<<<<<<<<<<");
  Bot bot(Session(game_named("brickout"), setup_for("brickout", "arcade", 1, level)));
  const Json first = parse_json(bot.observation());
  EXPECT_EQ(first["bricks"][0]["hits"], 3);
  EXPECT_EQ(first["bricks"][1]["hits"], 1);
  EXPECT_EQ(first["effects"], Json::array());

  Match& match = bot.session().match();
  autoplay_until(match, [&] { return !parse_json(bot.observation())["effects"].empty(); });
  const Json slow{{"name", "Slow"}, {"ticks", ticks_in(20) - 6}};
  EXPECT_EQ(parse_json(bot.answer(R"({"ticks":5})"))["effects"], Json::array({slow}));
}

TEST(Bot, SeesWhereEachHeadWillBeInATick) {
  Bot bot = bot_for("pirates", "classic", 1);
  for (int turn = 0; turn < 20; ++turn) {
    const Json now = parse_json(bot.answer(R"({"ticks":7})"))["heads"];
    const Json next = parse_json(bot.answer("{}"))["heads"];
    ASSERT_EQ(now.size(), 9);
    for (std::size_t head = 0; head < now.size(); ++head) {
      for (const std::string axis : {"x", "y"}) {
        EXPECT_NEAR(now[head][axis].get<double>() + now[head]["v" + axis].get<double>(),
                    next[head][axis].get<double>(), 1e-9);
      }
    }
  }
}

}  // namespace
}  // namespace broadside
