// How a text with every word is set as pages.
#include <gtest/gtest.h>

#include "words/books.h"

namespace broadside::words {
namespace {

constexpr std::string_view kSentence =
    "When the fog had lifted, Mr. Finch rowed out to see what the night had left on the rocks. ";

// The bricks of a one-row text, as they stand from left to right.
std::string left_to_right(std::string_view text) {
  std::vector<court::Brick> bricks = whole_book(text)->lay_page(1).bricks;
  std::sort(bricks.begin(), bricks.end(),
            [](const auto& one, const auto& other) { return one.box.left < other.box.left; });
  std::string order;
  for (const court::Brick& brick : bricks) order += brick.text + '|';
  return order;
}

TEST(Pages, AreWellFilledAndEndBetweenSentences) {
  const auto book = whole_book(repeated(kSentence, 100));
  ASSERT_GT(book->pages(), 10);
  for (int number = 1; number <= book->pages(); ++number) {
    const Page page = book->lay_page(number);
    EXPECT_EQ(page.bricks.back().text, "rocks.");
    EXPECT_GE(page.rows.size(), number < book->pages() - 1 ? 10 : 4);
    EXPECT_LE(page.rows.size(), 12);
  }
}

TEST(Pages, LeaveNoScrapForTheLastOne) {
  for (int sentences = 5; sentences < 20; ++sentences) {
    const auto book = whole_book(repeated(kSentence, sentences));
    EXPECT_GE(book->lay_page(book->pages()).rows.size(), 4) << sentences;
  }
}

TEST(Pages, JustifyProseAndIndentItsFirstRow) {
  const Page page = whole_book(repeated(kSentence, 7))->lay_page(1);
  EXPECT_EQ(page.bricks.front().box.left, 64);
  for (std::size_t at = 1; at < page.bricks.size(); ++at) {
    if (page.bricks[at].box.top == page.bricks[at - 1].box.top) continue;
    EXPECT_EQ(page.bricks[at - 1].box.right(), 764);
    EXPECT_EQ(page.bricks[at].box.left, 36);
  }
}

TEST(Pages, GiveNarrowLettersLessRoomThanWideOnes) {
  const Page page = whole_book("illi noun mwmw 바다바다")->lay_page(1);
  for (std::size_t at = 1; at < page.bricks.size(); ++at) {
    EXPECT_GT(page.bricks[at].box.width, page.bricks[at - 1].box.width);
  }
}

TEST(Pages, SetAListInColumns) {
  const auto book = whole_book(repeated("rope\n", 30));
  ASSERT_EQ(book->pages(), 1);
  const Page page = book->lay_page(1);
  EXPECT_EQ(page.bricks[10].box.top, page.bricks[0].box.top);
  EXPECT_GT(page.bricks[10].box.left, page.bricks[0].box.right());
}

TEST(Pages, LetEachStretchOfAMixedLineReadItsOwnWay) {
  EXPECT_EQ(left_to_right("ذهبت إلى New York City في الصيف"), "الصيف|في|New|York|City|إلى|ذهبت|");
  EXPECT_EQ(left_to_right("say אחד 2 שלוש now 5"), "say|שלוש|2|אחד|now|5|");
  EXPECT_EQ(left_to_right("1 2 אחד Apollo 11"), "Apollo|11|אחד|2|1|");
}

TEST(Pages, CarryAWordThatIsTooWideOnToTheNextBrick) {
  const Page page = whole_book(repeated("q\u0301", 150))->lay_page(1);
  ASSERT_GT(page.bricks.size(), 2);
  for (const court::Brick& brick : page.bricks) EXPECT_TRUE(brick.text.starts_with('q'));
  EXPECT_EQ(page.text, repeated("q\u0301", 150));
}

TEST(Pages, StartAtEachChapterUnderItsHeading) {
  const documents::Document document{documents::Format::docx,
                                     "",
                                     u"Fore\u00adword\n\nEbb\n\nOut.\n\nIn.\n\n",
                                     {{"1. Ebb", 11}, {"Flood", 22}}};
  const auto book = open_book(read_document(document, every_word()).text);
  EXPECT_EQ(chapters_of(*book), (Texts{"1. Ebb@2", "Flood@3"}));
  EXPECT_EQ(book->lay_page(2).text, "Ebb\nOut.");
  EXPECT_TRUE(book->lay_page(2).styles.front().is_heading);
  EXPECT_FALSE(book->lay_page(3).styles.front().is_heading);
}

}  // namespace
}  // namespace broadside::words
