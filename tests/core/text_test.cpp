// UTF, numbers as text, and making a player's text safe to show.
#include <gtest/gtest.h>

#include "core/text/strings.h"
#include "core/text/utf.h"

namespace broadside {
namespace {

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

TEST(Strings, FindOnlyWholeWordsInAList) {
  EXPECT_TRUE(has_word("sup sub", "sub"));
  EXPECT_FALSE(has_word("super subs", "sub"));
  EXPECT_FALSE(has_word("sup  sub", ""));
}

TEST(Strings, GiveTheLastExtensionInLowerCase) {
  EXPECT_EQ(lowercase_extension("Tides.v2.EPUB"), ".epub");
  EXPECT_EQ(lowercase_extension("pasted"), "");
}

}  // namespace
}  // namespace broadside
