// Brick Out's rules and its level sets.
#include <gtest/gtest.h>

#include <filesystem>
#include <set>

#include "core/text/strings.h"
#include "court/huds.h"
#include "court/rules/classic.h"
#include "game/find_content.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/content/installed_sets.h"
#include "games/brickout/content/level_set.h"
#include "games/brickout/rules/arcade_rules.h"
#include "games/brickout/rules/classic_rules.h"
#include "support/errors.h"
#include "support/matches.h"
#include "support/voyages.h"

namespace broadside::brickout {
namespace {

constexpr const char* kEmptyRow = "..............\n";

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::vector<std::string> images_in(const Match& match) {
  std::vector<std::string> names;
  const DisplayList picture = picture_of(match);
  for (const DisplayList::Item& item : picture.items()) {
    if (const auto* image = std::get_if<Image>(&item.primitive)) names.push_back(image->name);
  }
  return names;
}

TEST(ClassicBrickOut, HasEightFullRowsUnderThreeEmptyOnes) {
  const Match match = match_of("brickout", "classic", 1);
  const Seen seen = see(match.game());
  ASSERT_EQ(seen.bricks.size(), 112);
  EXPECT_EQ(seen.bricks.front().box, (Rect{50, 100, 50, 25}));
  EXPECT_EQ(seen.bricks.back().box, (Rect{700, 275, 50, 25}));
  const std::vector<std::string> images = images_in(match);
  EXPECT_EQ(images.size(), 112 + 3);
  EXPECT_EQ(std::set(images.begin(), images.end()).size(), 8 + 3);
}

TEST(ClassicBrickOut, EachSectionSetsTheVelocityWhateverItWas) {
  const std::vector<std::pair<double, Vec>> sections{
      {336, {-2.8, -1.2}}, {341, {-2.8, -1.2}}, {361, {-2, -2}},    {399, {-1, -2.7}},
      {401, {1, -2.7}},    {439, {2, -2}},      {459, {2.8, -1.2}}, {464, {2.8, -1.2}}};
  for (const auto& [x, velocity] : sections) {
    court::Classic classic(empty_court(1), classic_paddle(), kBallRadius, section_return);
    classic.ball.place({x, 540});
    classic.ball.set_velocity({0, 5});
    Events events;
    classic.step({}, events);
    EXPECT_EQ(classic.ball.velocity(), velocity) << x;
  }
}

TEST(ClassicBrickOut, EveryBallWaitsAtTheLeftForAFreshPress) {
  Match match = match_of("brickout", "classic", 1);
  for (int ball = 0; ball < 3; ++ball) {
    EXPECT_EQ(see(match.game()).balls.at(0).circle.center, (Vec{57.5, 360}));
    hold(match, {}, 100);
    match.step({.move = 1});
    EXPECT_EQ(see(match.game()).balls.at(0).velocity, (Vec{2, 2}));
    hold(match, {.move = 1}, 400);
    EXPECT_EQ(match.game().status(), ball < 2 ? Status::ready : Status::lost);
  }
  EXPECT_EQ(match.look().message(), "You knocked out 0 of 112 bricks.");
}

TEST(ClassicBrickOut, ChoosingASpeedServesNoBall) {
  Match match = match_of("brickout", "classic", 1);
  match.step({.click = Spot::nearest(match.look().buttons().at(0).box.center())});
  EXPECT_LT(match.game().pace(), 1);
  for (const int lift : {-1, 0, -1}) match.step({.lift = lift});
  EXPECT_GT(match.game().pace(), 1);
  EXPECT_EQ(match.game().status(), Status::ready);
}

TEST(ClassicBrickOut, ABallThatBreaksThroughRunsAlongTheTop) {
  Match match = match_of("brickout", "classic", 2);
  int from_above = 0;
  autoplay_until(match, [&] {
    for (const Event& event : match.events().all()) {
      if (event.is(court::EventType::paddle_bounce)) from_above = 0;
      if (!event.is(court::EventType::brick_broken)) continue;
      from_above += see(match.game()).balls.at(0).circle.center.y < 100 ? 1 : 0;
    }
    return from_above == 3;
  });
  EXPECT_EQ(from_above, 3);
}

TEST(ClassicBrickOut, TheAutoplayerClearsTheWallDifferentlyForEverySeed) {
  std::set<std::int64_t> lengths;
  for (int seed = 1; seed <= 100; ++seed) {
    Match match = match_of("brickout", "classic", seed);
    autoplay(match);
    ASSERT_EQ(match.game().status(), Status::won) << seed;
    ASSERT_EQ(score_of(match), 112);
    lengths.insert(match.tick());
  }
  EXPECT_GT(lengths.size(), 95);
}

TEST(ArcadeBrickOut, ShowsALevelWithNothingToBreakForAMomentAndPassesIt) {
  Match match =
      match_of("brickout", "arcade", 1, one_row_level("Gate", "EE##") + one_row_level("End", ""));
  hold(match, {}, ticks_in(1));
  EXPECT_TRUE(mentions(match.look().message(), "Gate"));
  hold(match, {}, ticks_in(3));
  EXPECT_EQ(match.game().status(), Status::won);
}

TEST(ArcadeBrickOut, AdvancesOnceWhenTheLastThreeBricksBreakTogether) {
  const std::string ring =
      replaced(one_row_level("Ring", "EEEEEddd"), std::string("ddd......\n") + kEmptyRow,
               "dddEEEEEE\nEEEEEE*EEEEEEE\n");
  Match match = match_of("brickout", "arcade", 1,
                         ring + one_row_level("Two", "d") + one_row_level("Three", "d"));
  autoplay_until(match, [&] { return match.game().summary().remaining == 0; });
  EXPECT_EQ(count_of(court::EventType::brick_broken, match.events()), 3);
  hold(match, {}, ticks_in(10));
  EXPECT_EQ(match.game().summary().level, 2);
  EXPECT_EQ(match.game().status(), Status::ready);
}

TEST(ArcadeBrickOut, DarknessHidesBricksButNotTheBallAndNamesItself) {
  const std::string set =
      replaced(one_row_level("Dusk", "cccccccccccccc", "dddddddddddddd"), "ccc", "ddd");
  Match match = match_of("brickout", "arcade", 1, set);
  autoplay_until(match,
                 [&] { return count_of(court::EventType::bonus_caught, match.events()) > 0; });
  const std::vector<std::string> images = images_in(match);
  EXPECT_TRUE(std::none_of(images.begin(), images.end(), [](const std::string& name) {
    return name.starts_with("brick") || name == "background";
  }));
  EXPECT_EQ(images.back(), "ball");
  EXPECT_TRUE(mentions(said_by(hud_for(match.look())), "Darkness 20"));
}

TEST(ArcadeBrickOut, SaysEveryLevelIsClearOnlyOfAGameFromTheFirst) {
  auto setup =
      setup_for("brickout", "arcade", 1, one_row_level("One", "d") + one_row_level("Two", "d"));
  for (setup.level = 1; setup.level <= 2; ++setup.level) {
    Match match(game_named("brickout"), setup);
    EXPECT_EQ(match.look().level_title(2), "Two");
    autoplay(match);
    EXPECT_EQ(hud_for(match.look()).card.value().heading,
              setup.level == 1 ? "Every level is clear" : "The last level is clear");
    EXPECT_TRUE(match.look().message().starts_with("Every level is clear. You scored"));
  }
}

TEST(ArcadeBrickOut, ExplainsEveryBonusAndSpecialBrickWithItsPicture) {
  std::set<std::string> pictures;
  for (const Legend& entry : match_of("brickout", "arcade", 1).look().legend()) {
    EXPECT_TRUE(
        std::filesystem::exists(in_project("assets/themes/default/" + entry.image + ".svg")));
    EXPECT_FALSE(entry.name.empty() || entry.note.empty()) << entry.image;
    pictures.insert(entry.image);
  }
  EXPECT_EQ(pictures.size(), court::kBonusCount + 8);
}

TEST(ArcadeBrickOut, WritesNothingOnTheThemesBackground) {
  for (const char* mode : {"classic", "arcade"}) {
    const Match match = match_of("brickout", mode, 1);
    EXPECT_EQ(text_in(picture_of(match)), "");
    EXPECT_TRUE(mentions(said_by(hud_for(match.look())), "Score 0 Balls"));
  }
}

TEST(ClassicBrickOut, TakesItsSpeedFromTheCardAndServesAtAnyOtherTap) {
  Match match = match_of("brickout", "classic", 1);
  const Look& look = match.look();
  const Framing phone = on_a_phone();
  match.step(look.interpret(press_of(hud_for(look, phone), "Fast"), phone));
  EXPECT_EQ(match.game().status(), Status::ready);
  EXPECT_TRUE(hud_for(look, phone).card.value().buttons.at(2).is_chosen);
  match.step(look.interpret({.click = Spot{240, 435}}, phone));  // in the rules' box for Slow
  EXPECT_EQ(match.game().status(), Status::playing);
  EXPECT_EQ(match.game().pace(), 1.5);
}

// For each bonus that the autoplayer catches, with the effects before and after that tick.
template <class OnCatch>
void catch_on_kids(int rules_version, const std::string& bonuses, OnCatch on_catch) {
  Setup setup =
      setup_for("brickout", "arcade", 0, one_row_level("Gifts", "dddddddddddddd", bonuses));
  setup.rules_version = rules_version;
  setup.options["difficulty"] = "kids";
  for (setup.seed = 1; setup.seed <= 12; ++setup.seed) {
    Match match(game_named("brickout"), setup);
    const court::Arcade& arcade = dynamic_cast<const ArcadeBrickOut&>(match.game()).court();
    court::BonusTimers before;
    autoplay_until(match, [&] {
      for (const Event& event : match.events().all()) {
        if (!event.is(court::EventType::bonus_caught)) continue;
        on_catch(static_cast<court::Bonus>(event.subject), before, arcade.rally.effects);
      }
      before = arcade.rally.effects;
      return false;
    });
  }
}

TEST(ArcadeBrickOut, OnKidsTheRandomBonusWasSometimesHarmfulAndNowNeverIs) {
  for (const int version : {1, Setup::kNewGame}) {
    int caught = 0;
    int harmful = 0;
    catch_on_kids(version, std::string(kColumns, '?'), [&](court::Bonus bonus, auto, auto) {
      ++caught;
      harmful += court::kind_of(bonus).is_harmful() ? 1 : 0;
    });
    EXPECT_GT(caught, 50);
    EXPECT_EQ(harmful > 0, version == 1);
  }
}

TEST(ArcadeBrickOut, OnKidsExtraTimeWasSevenSecondsAndIsNow28) {
  for (const auto& [version, seconds] : {std::pair{1, 7}, {Setup::kNewGame, 28}}) {
    std::set<int> added;
    catch_on_kids(version, "}&}&}&}&}&}&}&", [&](court::Bonus bonus, auto before, auto after) {
      constexpr court::Bonus kMagnet = court::Bonus::bonus_magnet;
      if (bonus != court::Bonus::extra_time || !before.is_running(kMagnet)) return;
      added.insert(after.ticks_left(kMagnet) + 1 - before.ticks_left(kMagnet));
    });
    ASSERT_FALSE(added.empty());
    EXPECT_EQ(*added.begin(), ticks_in(seconds));
  }
}

TEST(ArcadeBrickOut, TheAutoplayerWinsTheCampaign) {
  Match match = match_of("brickout", "arcade", 1);
  autoplay(match);
  EXPECT_EQ(match.game().status(), Status::won);
  EXPECT_EQ(match.game().summary().level, 24);
}

TEST(LevelSet, ReadsAsTheCleanFileHoweverItWasSaved) {
  const std::string clean = one_row_level("# Level: one", "Eab*", "..+?") + one_row_level("", "k");
  const std::vector<Level> levels = read_level_set(clean).levels;
  ASSERT_EQ(levels.size(), 2);
  EXPECT_EQ(levels[0].title, "# Level: one");
  EXPECT_EQ(write_level_set(levels), clean);
  for (const std::string& saved :
       {"\uFEFF" + clean, "Version: 1.04\n" + clean, "\n# My set\n\n" + clean + "\n\n",
        replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"),
        replaced(clean, "\nLevel:", "\n\nPart two\n\nLEVEL: 2"),
        replaced(replaced(clean, "Bricks:", "bricks:"), "Bonus:", "\nBONUS:"),
        replaced(clean, "..........\n", "\n"), replaced(clean, "..\n", "..x\n"),
        replaced(clean, ".", " "), clean.substr(0, clean.size() - 1)}) {
    const LevelSet set = read_level_set(saved);
    EXPECT_EQ(set.levels, levels) << saved.substr(0, 80);
    EXPECT_TRUE(set.warnings.empty());
    EXPECT_TRUE(looks_like_level_set(saved));
  }
}

TEST(LevelSet, WarnsOfAnUnknownCharacterAndMendsATitlesBytes) {
  const LevelSet set = read_level_set(one_row_level("Caf\xe9", "dQd"));
  EXPECT_EQ(set.levels.at(0).title, "Caf\uFFFD");
  EXPECT_TRUE(set.levels.at(0).bricks.starts_with("d.d."));
  EXPECT_TRUE(mentions(set.warnings.at(0), "line 3: \"Caf\uFFFD\" is not UTF-8"));
  EXPECT_TRUE(mentions(set.warnings.at(0), "--encoding"));
  EXPECT_TRUE(mentions(set.warnings.at(1), "line 5, column 2"));
  EXPECT_TRUE(
      mentions(read_level_set(one_row_level("", "d\a")).warnings.at(0), "character U+0007 is"));
}

TEST(LevelSet, ATitleCannotTurnOrColourTheGamesOwnWords) {
  const std::string reverse{'\xe2', '\x80', '\xae'};
  const Match match = match_of("brickout", "arcade", 1,
                               one_row_level("\x1b[32mGreen\x1b[0m\u2028sea" + reverse, "d"));
  EXPECT_EQ(match.look().message(), "Green sea. By Broadside. Press Space, or click, to serve.");
}

TEST(LevelSet, NamesTheLineOfABrokenBlockRatherThanDroppingIt) {
  const std::string one = one_row_level("One", "d");
  const std::vector<std::pair<std::string, std::string>> cases{
      {one + one.substr(0, 20), "(level 2): expected \"Bricks:\""},
      {one + replaced(one, "Bricks:", "Brikcs:"), "line 45 (level 2): expected \"Bricks:\""},
      {one + replaced(one, "Level:", "Levle:") + one, "line 45 (level 2)"},
      {replaced(one, "Bonus:", std::string(kEmptyRow) + "Bonus:"), "line 23"},
      {one + kEmptyRow, "line 42"},
      {"Just some prose.", "not an LBreakout level set"}};
  for (const auto& bad : cases)
    EXPECT_TRUE(fails_with(bad.second, [&] { read_level_set(bad.first); }));
  EXPECT_FALSE(looks_like_level_set("Level: beginner\nA text that only starts like one."));
}

TEST(LevelSet, ThePlayersOwnAreFoundAfterTheCampaign) {
  const Scratch scratch;
  scratch.write("data/broadside/levels/Zed", one_row_level("One", "d"));
  desktop::Disk disk;
  const std::vector<CatalogEntry> sets = catalog_of(game_named("brickout"), "arcade", disk);
  EXPECT_EQ(sets.at(0).name, "Broadside");
  EXPECT_EQ(*sets.at(1).open({}).text, one_row_level("One", "d"));
}

// Against a count of each file's own lines, so it holds for any version of the package.
TEST(LevelSet, EveryInstalledLBreakoutSetReadsWhole) {
  desktop::Disk disk;
  const std::string folder = "/usr/share/games/lbreakouthd/levels/";
  const std::vector<std::string> names = disk.list_folder(folder);
  ASSERT_FALSE(names.empty()) << "install lbreakouthd-data, as ./check does";
  for (const std::string& name : names) {
    const std::string bytes = read_bytes(folder + name);
    std::vector<std::string> grids;
    for (std::string_view rest = bytes; !rest.empty();) {
      if (!take_until(rest, '\n').starts_with("Bricks:")) continue;
      grids.emplace_back();
      for (int row = 0; row < kRows; ++row) {
        grids.back() += take_until(rest, '\n').substr(0, kColumns);
      }
    }
    const std::vector<Level> levels = read_level_set(bytes).levels;
    ASSERT_EQ(levels.size(), grids.size()) << name;
    const auto bricks_in = [](std::string grid) {
      std::erase_if(grid, [](char symbol) { return court::brick_kind(symbol) == nullptr; });
      return grid;
    };
    for (std::size_t at = 0; at < levels.size(); ++at) {
      EXPECT_EQ(bricks_in(levels[at].bricks), bricks_in(grids[at])) << name << ' ' << at + 1;
    }
  }
}

}  // namespace
}  // namespace broadside::brickout
