// Reading level sets, as makers type them and as they are installed.
#include <gtest/gtest.h>

#include "brickout/helpers.h"
#include "core/text/strings.h"
#include "game/find_content.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/content/level_set.h"
#include "replay/share/challenge.h"
#include "support/errors.h"
#include "support/levels.h"
#include "support/matches.h"

namespace broadside::brickout {
namespace {

std::string indented(std::string_view text, std::string_view indent) {
  std::string all;
  while (!text.empty()) all.append(indent).append(take_until(text, '\n')) += '\n';
  return all;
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

TEST(LevelSet, AnIndentedFileReadsAsTheCleanOne) {
  const std::string clean = one_row_level("One", " d...........e", "+");
  for (const char* indent : {"    ", "\t", " \t"}) {
    const LevelSet set = read_level_set(indented(clean, indent));
    EXPECT_EQ(set.levels, read_level_set(clean).levels);
    EXPECT_TRUE(set.warnings.empty());
  }
}

TEST(LevelSet, MissingRowsAndAMissingBonusGridAreEmpty) {
  const std::string last = one_row_level("Three", "f");
  const LevelSet set = read_level_set(
      "Level:\nBroadside\nOne\nBricks:\nd\nBonus:\n+\nLevel:\nBroadside\nTwo\nBricks:\ne\n\n" +
      last);
  EXPECT_EQ(write_level_set(set.levels),
            one_row_level("One", "d", "+") + one_row_level("Two", "e") + last);
  EXPECT_TRUE(set.warnings.empty());
}

TEST(LevelSet, AFileThatEndsInMissingRowsMayBeCutShort) {
  const std::string one = one_row_level("One", "d");
  const std::string two = one_row_level("Two", "e");
  for (const std::size_t kept : {std::size_t{120}, two.find("Bonus:"), two.size() - 15}) {
    const LevelSet set = read_level_set(one + two.substr(0, kept));
    EXPECT_EQ(write_level_set(set.levels), one + two);
    ASSERT_EQ(set.warnings.size(), 1U) << kept;
    EXPECT_TRUE(mentions(set.warnings[0], "within level 2, \"Two\""));
  }
}

TEST(LevelSet, ACharacterThatDoesNotShowIsNamed) {
  for (const auto& [typed, name] :
       {std::pair{"d\t", "(a tab)"}, {"d\u00a0", "(a no-break space)"}, {"d\u200b", "U+200B"}}) {
    EXPECT_TRUE(mentions(read_level_set(one_row_level("", typed)).warnings.at(0), name));
  }
}

TEST(LevelSet, AnEncodingCanBeNamed) {
  desktop::Disk disk;
  const Content content =
      read_content(game_named("brickout"), {"set", one_row_level("S\xe9t", "d")},
                   {.encoding = "windows-1252"}, disk);
  EXPECT_EQ(*content.text, one_row_level("Sét", "d"));
  EXPECT_TRUE(content.warnings.empty());
}

TEST(LevelSet, ALinkToAPlayersOwnSetOpensWhereThatIsNotInstalled) {
  std::string link;
  desktop::Disk disk;
  {
    const Scratch maker;
    maker.write("data/broadside/levels/Mine", one_row_level("One", "d"));
    const Match match(game_named("brickout"),
                      setup_for("brickout", "arcade", 1, one_row_level("One", "d")));
    link = write_challenge(match, false, disk).json;
  }
  const Scratch elsewhere;
  EXPECT_EQ(*read_challenge(test_games(), link, disk).setup.content.text,
            one_row_level("One", "d"));
}

}  // namespace
}  // namespace broadside::brickout
