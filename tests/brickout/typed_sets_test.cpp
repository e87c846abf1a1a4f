// Level sets as makers type them, and bricks that their walls shut off.
#include <gtest/gtest.h>

#include "core/text/strings.h"
#include "game/find_content.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/content/sealed.h"
#include "replay/challenge.h"
#include "support/errors.h"
#include "support/voyages.h"

namespace broadside::brickout {
namespace {

std::string indented(std::string_view text, std::string_view indent) {
  std::string all;
  while (!text.empty()) all.append(indent).append(take_until(text, '\n')) += '\n';
  return all;
}

Level typed_level(const std::string& bricks, const std::string& bonuses = "") {
  return read_level_set("Level:\n\n\nBricks:\n" + bricks + "\nBonus:\n" + bonuses).levels.at(0);
}

TEST(TypedSets, AnIndentedFileReadsAsTheCleanOne) {
  const std::string clean = one_row_level("One", " d...........e", "+");
  for (const char* indent : {"    ", "\t", " \t"}) {
    const LevelSet set = read_level_set(indented(clean, indent));
    EXPECT_EQ(set.levels, read_level_set(clean).levels);
    EXPECT_TRUE(set.warnings.empty());
  }
}

TEST(TypedSets, MissingRowsAndAMissingBonusGridAreEmpty) {
  const std::string last = one_row_level("Three", "f");
  const LevelSet set = read_level_set(
      "Level:\nBroadside\nOne\nBricks:\nd\nBonus:\n+\nLevel:\nBroadside\nTwo\nBricks:\ne\n\n" +
      last);
  EXPECT_EQ(write_level_set(set.levels),
            one_row_level("One", "d", "+") + one_row_level("Two", "e") + last);
  EXPECT_TRUE(set.warnings.empty());
}

TEST(TypedSets, AFileThatEndsInMissingRowsMayBeCutShort) {
  const std::string one = one_row_level("One", "d");
  const std::string two = one_row_level("Two", "e");
  for (const std::size_t kept : {std::size_t{120}, two.find("Bonus:"), two.size() - 15}) {
    const LevelSet set = read_level_set(one + two.substr(0, kept));
    EXPECT_EQ(write_level_set(set.levels), one + two);
    ASSERT_EQ(set.warnings.size(), 1U) << kept;
    EXPECT_TRUE(mentions(set.warnings[0], "within level 2, \"Two\""));
  }
}

TEST(TypedSets, ACharacterThatDoesNotShowIsNamed) {
  for (const auto& [typed, name] :
       {std::pair{"d\t", "(a tab)"}, {"d\u00a0", "(a no-break space)"}, {"d\u200b", "U+200B"}}) {
    EXPECT_TRUE(mentions(read_level_set(one_row_level("", typed)).warnings.at(0), name));
  }
}

TEST(TypedSets, AnEncodingCanBeNamed) {
  desktop::Disk disk;
  const Content content =
      read_content(game_named("brickout"), {"set", one_row_level("S\xe9t", "d")},
                   {.encoding = "windows-1252"}, disk);
  EXPECT_EQ(*content.text, one_row_level("Sét", "d"));
  EXPECT_TRUE(content.warnings.empty());
}

TEST(TypedSets, ALinkToAPlayersOwnSetOpensWhereThatIsNotInstalled) {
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

TEST(SealedBricks, AreThoseThatNoBallOrBlastReaches) {
  const std::vector<int> none;
  const std::vector<int> corner{0};
  EXPECT_EQ(sealed_cells(typed_level("dE\nEE")), corner);
  EXPECT_EQ(sealed_cells(typed_level("dE\nE.")), corner) << "a ball does not pass a corner";
  EXPECT_EQ(sealed_cells(typed_level("dE\ncE")), none);
  EXPECT_EQ(sealed_cells(typed_level("#E\nEE")), none) << "a wall may stay";

  EXPECT_EQ(sealed_cells(typed_level("dE\nE*")), none);
  EXPECT_EQ(sealed_cells(typed_level("ddE\nEE*")), corner) << "a blast takes only neighbours";
  EXPECT_EQ(sealed_cells(typed_level("d*E\nEE*")), none);
  EXPECT_EQ(sealed_cells(typed_level("dE\nEd")), corner);
  EXPECT_EQ(sealed_cells(typed_level("dE\nEd", "..\n.*")), none);

  EXPECT_EQ(sealed_cells(typed_level("d#.d\n##", "...m")), none);
  EXPECT_EQ(sealed_cells(typed_level("d#.d\n##", "m")), corner) << "the energy is inside";
  EXPECT_EQ(sealed_cells(typed_level("dE.d\nEE", "...m")), corner);
}

}  // namespace
}  // namespace broadside::brickout
