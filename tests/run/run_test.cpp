// The course of a run: its choices and its boards, and that every state of one can be stored.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "core/json/fields_json.h"
#include "games/brickout/rules/run/boards.h"
#include "replay/bot.h"
#include "run/run_bench.h"

namespace broadside::run {
namespace {

const RunGame& run_in(const Match& match) {
  return dynamic_cast<const RunGame&>(match.game());
}

Match run_of(std::string_view game, std::uint64_t seed, const Options& options = {},
             const std::string& text = "") {
  Setup setup = setup_for(game, "run", seed, text);
  setup.options = options;
  return {game_named(game), setup};
}

void play_to_offer(Match& match) {
  autoplay_until(match, [&] { return !run_in(match).offered().empty(); });
}

Input press_on(const Rect& box) {
  return {.click = Spot::nearest(box.center())};
}

TEST(RunPerks, AreManyAndEachHasItsOwnNameSentenceAndIcon) {
  for (const Perks* perks : {&brickout::run_perks(), &words::run_perks()}) {
    EXPECT_GE(perks->size(), 48);
    std::set<std::string> seen;
    int starters = 0;
    for (const Perk& perk : *perks) {
      for (const std::string_view part : {perk.name, perk.title, perk.icon}) {
        EXPECT_TRUE(seen.emplace(part).second) << part;
      }
      for (const std::string& help : perk.info().help) {
        EXPECT_TRUE(seen.insert(help).second && help.ends_with('.')) << help;
        EXPECT_EQ(help.find(". "), std::string::npos) << help;
      }
      starters += perk.feat == Feat::none ? 1 : 0;
    }
    EXPECT_NEAR(starters, 13, 1);
  }
}

TEST(RunChoice, OffersThreeAndWaitsForOne) {
  Match match = run_of("brickout", 1);
  EXPECT_TRUE(match.game().offer().choices.empty());
  play_to_offer(match);
  const Pool offered = run_in(match).offered();
  ASSERT_EQ(std::set(offered.begin(), offered.end()).size(), 3);
  hold(match, {.action = true}, 500);
  match.step(press_on({0, 0, 10, 10}));
  EXPECT_EQ(run_in(match).offered(), offered);

  match.step({.typed = '2'});
  EXPECT_EQ(run_in(match).run().level_of(*offered[1]), 1);
  EXPECT_TRUE(run_in(match).offered().empty());
}

TEST(RunChoice, ADoubleClickDoesNotServe) {
  Match match = run_of("brickout", 1);
  play_to_offer(match);
  hold(match, press_on(choice_box(0)), 20);
  EXPECT_EQ(match.game().status(), Status::ready);
  EXPECT_EQ(run_in(match).run().build.size(), 1);
}

TEST(RunChoice, SkippingPaysAndAFlawlessBoardEarnsOneReroll) {
  Match match = run_of("brickout", 1);
  play_to_offer(match);
  const RunGame& game = run_in(match);
  ASSERT_EQ(game.rerolls(), 1);
  const Pool first = game.offered();
  match.step(press_on(kRerollButton));
  const Pool second = game.offered();
  for (const Perk* perk : first) EXPECT_EQ(std::count(second.begin(), second.end(), perk), 0);
  match.step(press_on(kRerollButton));
  EXPECT_EQ(game.offered(), second);

  const std::int64_t before = score_of(match);
  match.step(press_on(kSkipButton));
  EXPECT_EQ(score_of(match) - before, std::max<std::int64_t>(5000, before / 400 * 100));
  EXPECT_TRUE(game.run().build.empty());
  EXPECT_EQ(game.feats().back(), "skip");
}

TEST(RunChoice, ABuildHoldsSixPerksAndThenOnlyRaisesThem) {
  RunBench bench({"anchor", "anchor", "anchor", "harpoon", "consort", "flood", "plank", "rainbow"},
                 kOneRow);
  const Pool pool =
      pool_for({.rules_version = 1, .options = {{"perks", "all"}}}, brickout::run_perks());
  for (int seed = 0; seed < 20; ++seed) {
    const Pool offer = pick_offer(pool, bench, {}, Random(seed));
    EXPECT_EQ(offer.size(), 3);
    for (const Perk* perk : offer) EXPECT_EQ(bench.level_of(*perk), 1);
  }
}

TEST(RunBots, SeeTheChoicesAndTakeOne) {
  Session session(game_named("brickout"), setup_for("brickout", "run", 1));
  while (session.match().game().offer().choices.empty())
    session.step(session.match().game().autoplay());
  Bot bot(std::move(session));
  const Json before = parse_json(bot.answer(R"({"ticks":0})"));
  EXPECT_EQ(before["choices"].size(), 3);
  EXPECT_EQ(before["buttons"][0]["label"], "SKIP");
  const Json after = parse_json(bot.answer(R"({"choose":2})"));
  EXPECT_EQ(after["perks"], Json::array({before["offered"][2]}));
  EXPECT_TRUE(after["choices"].empty());
}

TEST(RunPool, IsWhatTheOptionNames) {
  const auto names = [](const char* value, std::uint64_t seed = 0) {
    std::set<std::string_view> pool;
    const broadside::Setup setup{.rules_version = 1, .seed = seed, .options = {{"perks", value}}};
    for (const Perk* perk : pool_for(setup, brickout::run_perks())) pool.insert(perk->name);
    return pool;
  };
  EXPECT_EQ(names("anchor+flood"), (std::set<std::string_view>{"anchor", "flood"}));
  EXPECT_EQ(names("starter").size(), 12);
  EXPECT_FALSE(names("starter").contains("barnacles"));
  EXPECT_TRUE(names("starter+kraken").contains("barnacles"));
  EXPECT_EQ(names("daily", 20261227).size(), 24);
  EXPECT_NE(names("daily", 20261227), names("daily", 20261228));
  for (const char* bad : {"", "+", "starter+", "echo", "daily+anchor", "nothing"}) {
    EXPECT_FALSE(is_pool(bad, brickout::run_perks())) << bad;
  }
}

TEST(RunBoards, AreMirroredAllDifferentAndLeaveRoomForABoss) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    std::set<std::string> titles;
    const std::vector<brickout::Level> boards = brickout::plan_boards(seed, {});
    for (int number = 1; number <= kBoards; ++number) {
      const brickout::Level& level = boards[number - 1];
      const court::Wall wall = brickout::wall_of(level);
      EXPECT_GE(wall.remaining(), has_boss(number) ? 30 : 50) << level.title;
      EXPECT_LE(wall.remaining(), 120) << level.title;
      EXPECT_EQ(wall.has_standing_in({0, 0, 800, kBossDepth}), !has_boss(number));
      for (std::size_t row = 0; row < level.bricks.size(); row += brickout::kColumns) {
        const std::string cells = level.bricks.substr(row, brickout::kColumns);
        EXPECT_EQ(cells, std::string(cells.rbegin(), cells.rend()));
      }
      titles.insert(level.title);
    }
    EXPECT_EQ(titles.size(), 7);
  }
}

TEST(RunBoards, ComeFromASetLightestFirstWithoutItsEmptyLevels) {
  const auto level = [](const char* title, std::string_view bricks) {
    return brickout::Level{"", title, court::ArcadeBench::grid(bricks),
                           court::ArcadeBench::grid("l")};
  };
  std::string titles;
  for (const brickout::Level& board :
       brickout::plan_boards(3, {level("h", "ccc"), level("x", "EE"), level("l", "dd")})) {
    titles += board.title.empty() ? "-" : board.title;
    EXPECT_EQ(board.bonuses.find('l'), std::string::npos);
  }
  EXPECT_EQ(titles, "lll-hhh-");
}

TEST(RunBoards, AreTheNextPagesAndNoWordIsLeftOut) {
  std::string text;
  for (int line = 0; line < 100; ++line) {
    text += fmt::format("Line {} is here, and then comes more. ", line);
  }
  broadside::Setup setup = setup_for("words", "run", 1, text);
  setup.level = 3;
  Match match(game_named("words"), setup);
  const int pages = match.game().place().levels;
  ASSERT_GT(pages, 3);
  for (int board = 1; board <= 4; ++board) {
    autoplay_until(match, [&] { return run_in(match).level() == board; });
    EXPECT_EQ(match.game().place().level, (board + 1) % pages + 1);
  }
  const Board& board = *run_in(match).run().board;
  EXPECT_EQ(court::Wall(board.bricks).remaining() + board.reserve.size(), board.bricks.size());
  EXPECT_FALSE(court::Wall(board.bricks).has_standing_in({0, 0, 800, kBossDepth}));
}

// Each perk at its top level, with one paddle or two. Every so often, and in the middle of every
// choice, the run goes on in a copy that was loaded from its stored state.
class EveryRunPerk : public testing::TestWithParam<const char*> {};

TEST_P(EveryRunPerk, PlaysOnAlikeFromAStoredState) {
  const std::vector<PerkInfo> perks = game_named(GetParam()).run_mode()->perks();
  for (std::size_t first = 0; first < perks.size(); first += 2) {
    const std::string pool =
        fmt::format("{}+{}", perks[first].name, perks[(first + 1) % perks.size()].name);
    const Options options{{"perks", pool}, {"players", first % 6 == 0 ? "2" : "1"}};
    Match whole = run_of(GetParam(), first * 3, options);
    Match resumed = run_of(GetParam(), first * 3, options);
    while (!whole.is_over()) {
      const bool is_choosing = !run_in(whole).offered().empty();
      if (whole.tick() % (is_choosing ? 80 : 2500) == 0) {
        const Json state = parse_json(print_fields([&](Fields& out) { resumed.fields(out); }));
        resumed = run_of(GetParam(), first * 3, options);
        load_fields(state, [&](Fields& in) { resumed.fields(in); });
        ASSERT_EQ(resumed.hash(), whole.hash()) << pool;
        picture_of(resumed);
      }
      const Input input = whole.game().autoplay();
      whole.step(input);
      resumed.step(input);
      ASSERT_LT(whole.tick(), ticks_in(1800)) << pool;
    }
    EXPECT_EQ(resumed.hash(), whole.hash()) << pool;
  }
}

INSTANTIATE_TEST_SUITE_P(Runs, EveryRunPerk, testing::Values("brickout", "words"));

TEST(RunOfOneWord, CanBeWon) {
  Match match = run_of("words", 1, {}, "Hello");
  autoplay(match);
  EXPECT_EQ(match.game().status(), Status::won);
  EXPECT_EQ(match.game().summary().level, 8);
}

}  // namespace
}  // namespace broadside::run
