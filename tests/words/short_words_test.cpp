// From bytes to words, and from words to a wall, under the short rule.
#include <gtest/gtest.h>

#include "games/words/look/classic_wall.h"
#include "games/words/look/shop/slugs.h"
#include "support/errors.h"
#include "words/books.h"

namespace broadside::words {
namespace {

std::string words_in(std::string_view bytes, const std::string& encoding = "") {
  return *read_text(bytes, {.encoding = encoding}).text;
}

std::shared_ptr<const Book> short_book(std::string_view text) {
  return open_book(read_text(text, {}).text);
}

TEST(LinesOfWords, SplitAtAnythingButLettersMarksAndDigits) {
  EXPECT_EQ(words_in("The dawn's early_light, R2D2-42!"), "The dawn early light R2D2 42\n");
  EXPECT_EQ(words_in("<b>bold</b> &amp; %s {} 100%"), "bold amp 100\n");
}

TEST(LinesOfWords, KeepLengthsTwoToEightAndDropEmptyLines) {
  EXPECT_EQ(words_in("a an\n\nI\nabcdefgh abcdefghi"), "an\nabcdefgh\n");
}

TEST(LinesOfWords, ScoreLettersByTheirDistanceFromA) {
  std::vector<int> scores;
  const Page page = short_book("bad Bad café R2D2 42 мир ÉØ")->lay_page(1);
  for (const court::Brick& brick : page.bricks) {
    scores.push_back(brick.score);
  }
  EXPECT_EQ(scores, (std::vector{4, 4, 11, 20, 0, 30, 14}));
}

TEST(LinesOfWords, CountClustersAndWideLettersTwice) {
  EXPECT_EQ(words_in("किताब"), "किताब/3/30\n");
  EXPECT_EQ(words_in("바다 안녕하세요"), "바다/4/20\n");
  EXPECT_EQ(words_in("コーヒー"), "コーヒー/8/40\n");
}

TEST(LinesOfWords, SplitUnspacedScriptsByTheDictionary) {
  EXPECT_EQ(words_in("我们喜欢大海"), "我们/4/20 喜欢/4/20 大海/4/20\n");
  EXPECT_EQ(words_in("ทะเลสวย"), "ทะเล/4/40 สวย/3/30\n");
}

TEST(LinesOfWords, DropColourCodesAndMarksWithNoLetter) {
  EXPECT_EQ(words_in("\x1b[1;31mre\x1b[Kd\x1b(B\x1b[m sky ❤\uFE0Flove"), "red sky love\n");
}

TEST(LinesOfWords, AreTheSameHoweverTheFileWasSaved) {
  const std::string clean = words_in("café noir\nthé vert\n");
  for (const char* saved :
       {"café noir\r\nthé vert", "café noir\rthé vert\r", "\uFEFFcafé noir\nthé vert",
        "cafe\u0301 noir\nthe\u0301 vert", "\n\n  café\tnoir \n\n\nthé\u00a0vert\n\n"}) {
    EXPECT_EQ(words_in(saved), clean) << saved;
  }
  EXPECT_EQ(words_in("caf\xe9 noir\nth\xe9 vert", "Latin-1"), clean);
  const std::u16string wide = u"\uFEFFcafé noir\r\nthé vert";
  EXPECT_EQ(words_in({reinterpret_cast<const char*>(wide.data()), 2 * wide.size()}, "latin1"),
            clean);
}

TEST(LinesOfWords, RefuseWhatIsNotTextWithTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "empty"},
      {"%PDF-1.4 all ASCII", "PDF"},
      {"a ! b ? extraordinary", "no words of 2 to 8"},
      {"good caf\xe9 here", "offset 8"},
      {"cut \xe2\x82", "offset 4"},
      {std::string("h\0i\0", 4), "NUL bytes"}};
  for (const auto& bad : cases) EXPECT_TRUE(fails_with(bad.second, [&] { words_in(bad.first); }));
  EXPECT_TRUE(fails_with("klingon", [] { words_in("hello", "klingon"); }));
}

TEST(LinesOfWords, AreNotSplitByInvisibleCharacters) {
  EXPECT_EQ(words_in("Ka\u00adpi\u00ad\r\ntan sa\u2060il"), "Kapitan sail\n");
  EXPECT_EQ(words_in("کتاب\u200cها \u200dup\u200d"), "< کتاب\u200cها/6/60 up\n");
}

TEST(LinesOfWords, SayHowManyTheyLeaveOut) {
  EXPECT_EQ(read_text("I saw a Schmetterling", {}).remark,
            "Leaves out 3 words of under 2 or over 8 letters.");
  EXPECT_EQ(read_text("we saw it", {}).remark, "");
}

TEST(Book, StartsAPageAtEachChapterOfADocument) {
  const documents::Document document{documents::Format::epub,
                                     "Tides",
                                     u"Ebb\n\nI\n\nFlood tide\n\n",
                                     {{"Ebb", 0}, {"No words", 5}, {"Flood", 8}}};
  const Content content = read_document(document, {});
  EXPECT_EQ(*content.text, "#words 2 short\n# Ebb\nEbb\n# Flood\nFlood tide\n");
  EXPECT_EQ(content.title, "Tides");
  EXPECT_EQ(content.format, "epub");
  const auto book = open_book(content.text);
  EXPECT_EQ(chapters_of(*book), (Texts{"Ebb@1", "Flood@2"}));
  EXPECT_EQ(book->lay_page(1).bricks.size(), 1);
  EXPECT_EQ(book->lay_page(2).bricks.size(), 2);
}

TEST(Book, LaysEachLineAsACentredRow) {
  const auto bricks = short_book("Oh say\nharbours")->lay_page(1).bricks;
  EXPECT_EQ(bricks.at(0).box, (Rect{368, 30, 24, 18}));
  EXPECT_EQ(bricks.at(1).box, (Rect{396, 30, 36, 18}));
  EXPECT_EQ(bricks.at(2).box, (Rect{352, 60, 96, 18}));
  EXPECT_EQ(bricks.at(1).text, "say");
}

TEST(Book, GivesEachLengthItsOwnColour) {
  const Page page = short_book("ab abc abcd abcde abcdef abcdefg abcdefgh zz")->lay_page(1);
  for (const auto colour_of : {tint_of, metal_of}) {
    for (int one = 0; one < 7; ++one) {
      for (int other = 0; other < one; ++other) {
        EXPECT_NE(colour_of(page, one), colour_of(page, other));
      }
    }
    EXPECT_EQ(colour_of(page, 7), colour_of(page, 0));
  }
}

TEST(Book, LaysALineRightToLeftIfItsFirstLetterReadsThatWay) {
  const auto bricks = short_book("42 بحر sea\nsea بحر")->lay_page(1).bricks;
  EXPECT_GT(bricks[0].box.left, bricks[1].box.left);
  EXPECT_GT(bricks[1].box.left, bricks[2].box.left);
  EXPECT_LT(bricks[3].box.left, bricks[4].box.left);
}

TEST(Book, WrapsLongLinesAndTurnsThePageAfterTwelveRows) {
  EXPECT_EQ(short_book(repeated(repeated("harbours ", 8), 12))->pages(), 1);
  const auto book = short_book(repeated(repeated("harbours ", 8), 12) + "end");
  ASSERT_EQ(book->pages(), 2);
  EXPECT_EQ(book->lay_page(1).bricks.back().box, (Rect{702, 360, 96, 18}));
  EXPECT_EQ(book->lay_page(2).bricks.at(0).text, "end");
}

TEST(Book, RefusesWhatIsNotItsStoredForm) {
  for (const char* stored :
       {"", "\n", "ok\n\nok", "toolongword", "é", "é/9/1", "ok/2/-1", "a  b"}) {
    EXPECT_TRUE(fails_with("not a stored word", [&] { open_stored(stored); })) << stored;
  }
}

}  // namespace
}  // namespace broadside::words
