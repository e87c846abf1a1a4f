// From a text to bricks that lose nothing.
#include <gtest/gtest.h>

#include "core/random.h"
#include "core/text/utf.h"
#include "support/errors.h"
#include "words/books.h"

namespace broadside::words {
namespace {

using Cases = std::vector<std::pair<std::string, Texts>>;

void expect_lines(const Cases& cases) {
  for (const auto& one : cases) EXPECT_EQ(lines_of(*whole_book(one.first)), one.second);
}

TEST(AllWords, KeepEveryWordWithItsPunctuation) {
  expect_lines({
      {"We'll sail, but she doesn’t row and I've no oar.",
       {"We'll|sail,|but|she|doesn’t|row|and|I've|no|oar."}},
      {"I saw a Schmetterling by the lighthouse.", {"I|saw|a|Schmetterling|by|the|lighthouse."}},
      {"Der Ka\u00adpi\u00adtän sieht die In\u00adsel.", {"Der|Kapitän|sieht|die|Insel."}},
      {"ما کتاب\u200cها را می\u200cخریم", {"ما|کتاب\u200cها|را|می\u200cخریم"}},
      {"El col·legi té una novel·la nova.", {"El|col·legi|té|una|novel·la|nova."}},
      {"ד״ר אחד ראה ג׳ירפה", {"ד״ר|אחד|ראה|ג׳ירפה"}},
      {"ذهبت إلى New York City في الصيف", {"ذهبت|إلى|New|York|City|في|الصيف"}},
      {"B\u00a0Y S\u00a0E\u00a0A\u00a0to\u00a0a", {"B Y|S E A|to|a"}},
      {"ﬁsh ﬂoat oﬀ the oﬃce", {"fish|float|off|the|office"}},
      {"﹁海﹂︑空︒", {"「海」、|空。"}},
      {"\x1b[31m3.14\x1b[m\a is\tcafe\u0301", {"3.14|is|café"}},
  });
}

TEST(AllWords, AreCutAfterADashOrAnEllipsisBetweenWords) {
  expect_lines({
      {"Send an e-mail—the co-op sold my T-shirt.", {"Send|an|e-mail—|the|co-op|sold|my|T-shirt."}},
      {"well...no…yes--“go—”she —said", {"well...|no…|yes--|“go—”|she|—said"}},
  });
}

TEST(AllWords, JoinLonePunctuationToItsWordAndDropLinesOfIt) {
  expect_lines({{"— Il dit : «  Oui ! » puis -- rien ?\n\n* * *\n\nFin 🌊",
                 {"— Il|dit :|« Oui ! »|puis --|rien ?", "Fin 🌊"}}});
  EXPECT_TRUE(fails_with("no words", [] { whole_book("* * *\n..."); }));
}

TEST(AllWords, AreCutByTheDictionaryInScriptsWithoutSpaces) {
  expect_lines({{"海と船", {"海|と|船"}},
                {"我们喜欢“大海”，喜欢3.5GB。", {"我们|喜欢|“大海”，|喜欢|3.5GB。"}},
                {"こんにちは、考えた。", {"こんにちは、|考えた。"}},
                {"ทะเลสวย 안녕하세요", {"ทะเล|สวย|안녕하세요"}}});
}

TEST(AllWords, ScoreLettersAndNothingElse) {
  std::vector<int> scores;
  whole_book("“Bad,” café! R2D2 42 мир I")->for_each_brick([&](auto, int score, bool) {
    scores.push_back(score);
  });
  EXPECT_EQ(scores, (std::vector{4, 11, 20, 0, 30, 8}));
}

TEST(AllWords, RejoinAWordHyphenatedAtALinesEnd) {
  expect_lines({{"The harbour was calm when the little ship left the har-\n"
                 "bour with her cargo of salt fish, and with the well-\nknown cook.",
                 {"The|harbour|was|calm|when|the|little|ship|left|the|harbour|with|her|cargo|of|"
                  "salt|fish,|and|with|the|well-known|cook."}},
                {"Море: мо-\n  ре", {"Море:|море"}}});
}

constexpr std::string_view kWrapped =
    "The ferry left at six with a load of crates and\n"
    "two goats, and by the time it had passed the old\n"
    "light the goats had eaten the labels off all of\n"
    "them.\n";

TEST(AllWords, FlowWrappedProseButKeepTheLinesOfVerseAndLists) {
  const std::string verse =
      "The tide comes in and lifts the sleeping boats\nAnd rocks them till their masts begin to "
      "nod\n"
      "While all along the quay the lamps go out and\nThe night is handed over to the gulls\n";
  const std::string list =
      "- a coil of rope as long as the harbour wall is\n- a lamp with a spare wick and as much oil "
      "as\n"
      "  it holds\n";
  const std::string prose = repeated(std::string(kWrapped) + '\n', 3);
  EXPECT_EQ(lines_of(*whole_book(prose)).size(), 3);
  EXPECT_EQ(lines_of(*whole_book(prose + verse)).size(), 3 + 4);
  EXPECT_EQ(lines_of(*whole_book(prose + list)).size(), 3 + 2);
  EXPECT_EQ(lines_of(*whole_book(repeated("  " + std::string(kWrapped), 3))).size(), 3);
  EXPECT_EQ(lines_of(*whole_book("rope\nlamp\nwick")).size(), 3);
}

TEST(AllWords, KeepEveryLineEndOfADocument) {
  const Content content =
      read_document({documents::Format::html, "", to_utf16(kWrapped)}, every_word());
  EXPECT_EQ(lines_of(*open_book(content.text)).size(), 4);
}

TEST(AllWords, AreTheSameHoweverTheFileWasSaved) {
  const std::string clean = *read_text(kWrapped, every_word()).text;
  for (const char* line_end : {"\r\n", "\r", " \t\n"}) {
    std::string saved = "\uFEFF\n";
    for (const char byte : kWrapped) saved += byte == '\n' ? line_end : std::string(1, byte);
    EXPECT_EQ(*read_text(saved, every_word()).text, clean);
  }
}

TEST(AllWords, PlayOnlyTheBookInAProjectGutenbergFile) {
  const Content content = read_text(
      "The Project Gutenberg eBook of Small Boats\n\nTitle: Small\n       Boats\n\n"
      "*** START OF THE PROJECT GUTENBERG EBOOK SMALL BOATS ***\n\nThe boat was red.\n\n"
      "*** END OF THE PROJECT GUTENBERG EBOOK SMALL BOATS ***\n\nMore legal terms follow.\n",
      every_word());
  EXPECT_EQ(lines_of(*open_book(content.text)), Texts{"The|boat|was|red."});
  EXPECT_EQ(content.title, "Small Boats");
  EXPECT_EQ(content.format, "text");
}

TEST(AllWords, FindChaptersInUnmistakableHeadings) {
  const auto book = whole_book(
      "Contents\n\nPart One\n\nChapter I\n\nChapter II\n\nChapter III\n\n"
      "PART ONE\n\nCHAPTER I.\nThe Quay\n\nChapter 2 tells the rest.\n\nPart of it is true.\n\n"
      "I. Then he left.\n\nII.\n\nRain.\n\n第三章 海\n\n雨。\n\nГлава 4\n\nДа.");
  EXPECT_EQ(chapters_of(*book),
            (Texts{"PART ONE@2", "CHAPTER I. The Quay@2", "II.@3", "第三章 海@4", "Глава 4@5"}));
}

std::string generated_text(Random& random) {
  const Texts words{"harbour",     "I",       "didn't",       "Überfahrt",       "3.14",
                    "море",        "θάλασσα", "البحر",        "ספינה",           "समुद्र",
                    "می\u200cرود", "ทะเลสวย", "月亮照着大海", "こんにちは",      "바다",
                    "𠮷",          "ক্ষ",      "ሰላም",          repeated("ёж", 90)};
  const Texts signs{",", ".",  "—",  "…", "“", "”", "(", ")",
                    "«", "。", "?!", "/", "#", "=", "<", "👩\u200d🚀"};
  const Texts spaces{"", " ", " ", " ", " ", "  ", "\t", "\u00a0", "\u3000"};
  const auto pick = [&](const Texts& from) {
    return from[random.below(static_cast<int>(from.size()))];
  };
  std::string text;
  for (int left = 1 + random.below(500); left > 0; --left) {
    if (random.chance(0.1)) text += pick(signs);
    text += pick(words);
    while (random.chance(0.3)) {
      text += pick(spaces);
      text += pick(signs);
    }
    text += random.chance(0.1) ? repeated("\n", 1 + random.below(2)) : pick(spaces);
  }
  return text;
}

std::u16string without_white_space(std::string_view text) {
  std::u16string units = to_utf16(text);
  std::erase_if(units,
                [](char16_t unit) { return unit <= u' ' || unit == 0xa0 || unit == 0x3000; });
  return units;
}

void expect_sound_wall(const std::vector<court::Brick>& bricks, PageShape shape) {
  const Rect room{shape.left, 30, shape.width, 31.0 * shape.rows};
  ASSERT_FALSE(bricks.empty());
  for (std::size_t one = 0; one < bricks.size(); ++one) {
    ASSERT_TRUE(room.encloses(bricks[one].box)) << bricks[one].text;
    for (std::size_t other = 0; other < one; ++other) {
      ASSERT_FALSE(bricks[one].box.intersects(bricks[other].box)) << bricks[one].text;
    }
  }
}

TEST(AllWords, GiveBackAnyTextFromTheWallsOfAnyField) {
  for (int seed = 1; seed <= 150; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const std::string text = generated_text(random);
    const PageShape shape = std::array{PageShape{}, PageShape{400, 18}, kTallPage}.at(seed % 3);
    const auto book = whole_book(text, shape);
    std::string bricks;
    std::string cards;
    for (int number = 1; number <= book->pages(); ++number) {
      const Page page = book->lay_page(number);
      expect_sound_wall(page.bricks, shape);
      for (const court::Brick& brick : page.bricks) bricks += brick.text;
      cards += page.text;
    }
    ASSERT_EQ(without_white_space(bricks), without_white_space(text));
    ASSERT_EQ(without_white_space(cards), without_white_space(text));
  }
}

TEST(AllWords, ReportProgressAndCanBeCancelled) {
  const std::string text = repeated("the tide turns ", 30'000);
  for (Reading reading : {Reading{}, every_word()}) {
    std::vector<double> shares;
    reading.progress = [&](double share) { shares.push_back(share); };
    read_text(text, reading);
    ASSERT_GT(shares.size(), 8);
    EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
    EXPECT_NEAR(shares.back(), 0.9, 0.1);
    reading.progress = [](double /*share*/) { throw Error("cancelled"); };
    EXPECT_TRUE(fails_with("cancelled", [&] { read_text(text, reading); }));
  }
}

TEST(StoredText, ListsEachCharacterOnceAndThenTheText) {
  EXPECT_EQ(*read_text("CHAPTER I.\n\nA café—là.\n\nبحر\nsea", every_word()).text,
            "#words 2 all\n=, 100 0 —\n=a 56 0 à\n=a 56 4 é\n=r 54 10 بحر\n"
            "# CHAPTER I.\nhCHAPTER I.\npA café—\tlà.\nFبحر\nlsea\n");
}

TEST(StoredText, ComesBackAsItIsOrIsCutAgainIntoShortWords) {
  const std::string all = *read_text("I didn't sail—or row.\n\n我们喜欢大海", every_word()).text;
  const std::string cut = "didn sail or row\n我们/4/20 喜欢/4/20 大海/4/20\n";
  Reading stored = every_word();
  stored.is_stored = true;
  EXPECT_EQ(*read_text(all, stored).text, all);
  EXPECT_EQ(*read_text(cut, stored).text, cut);
  EXPECT_EQ(*read_text(all, {.is_stored = true}).text, cut);
}

TEST(StoredText, IsCheckedWhenItIsOpened) {
  for (const char* body :
       {"", "p\n", "pend", "xword\n", "pa  b\n", "pa \n", "pé\n", "pa\x01\n", "pa\n\n",
        "pa\n# Last\n", "# One\n# Two\npa\n", "# \x1b\npa\n", "=a 60 26 é\npé\n",
        "=a 600 1 é\npé\n", "=z 60 1 é\npé\n", "=a 9 1 b\npb\n"}) {
    EXPECT_TRUE(fails_with("not a stored", [&] {
      open_stored("#words 2 all\n" + std::string(body));
    })) << body;
  }
  EXPECT_TRUE(fails_with("not the header", [] { open_stored("#words 2 some\npa\n"); }));
  EXPECT_THROW(open_stored("#words 3 all\npa\n"), NewerFormat);
}

}  // namespace
}  // namespace broadside::words
