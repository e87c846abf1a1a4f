// The limits of documents and decks: at each and just over, in the costliest shapes.
#include <filesystem>
#include <nlohmann/json.hpp>

#include "core/json/json.h"
#include "documents/making.h"
#include "end_to_end/under_caps.h"

namespace broadside {
namespace {

class ReadingLimits : public UnderCaps {
 protected:
  Finished play_document(const std::string& name, std::string_view bytes) {
    return play({"words", scratch.write(name, bytes), "--rules", "arcade", "--words", "all"});
  }
  Finished play_deck(const std::string& name, std::string_view bytes) {
    return play({"words", scratch.write(name, bytes), "--rules", "study", "--cards", "100"});
  }
  std::size_t cards_in(const std::string& name) {
    return parse_json(run({"inspect", "deck", scratch.path(name)}).out)["cards"].size();
  }
};

TEST_F(ReadingLimits, SixteenMiBOfTheShortestWordsAllBecomeBricks) {
  const std::string text = filled("", "a ", 16 * kMiB);
  EXPECT_TRUE(is_played(play_document("a.txt", text)));
  EXPECT_TRUE(is_refusal(play_document("a.txt", text + ' '), "16 MiB"));
}

TEST_F(ReadingLimits, SixteenMiBMayBeAllChapters) {
  EXPECT_TRUE(is_played(play_document("a.md", filled("", "# Tide\n\nRow on.\n\n", 16 * kMiB))));
}

TEST_F(ReadingLimits, SixteenMiBMayBeAllSubtitles) {
  const std::string cues = filled("", "1\n00:00:01,000 --> 00:00:02,000\nRow on.\n\n", 16 * kMiB);
  EXPECT_TRUE(is_played(play_document("a.srt", cues)));
  EXPECT_TRUE(is_refusal(play_document("a.srt", cues + ' '), "16 MiB"));
}

TEST_F(ReadingLimits, ABookOf256MiBPlaysAndAByteMoreDoesNot) {
  const auto book_with_picture = [](std::size_t size) {
    return documents::epub_of("<p>Tide", "", {{"book/map.png", std::string(size, ' ')}});
  };
  const std::size_t rest = book_with_picture(0).size();
  EXPECT_TRUE(is_played(play_document("a.epub", book_with_picture(256 * kMiB - rest))));
  std::filesystem::resize_file(scratch.path("a.epub"), 256 * kMiB + 1);
  EXPECT_TRUE(is_refusal(play({"words", scratch.path("a.epub")}), "limit of 256 MiB"));
}

TEST_F(ReadingLimits, AnArchiveUnpacksTo128MiBAndNoMore) {
  const auto document_of = [](std::size_t size) {
    return documents::docx_with_body(filled("<w:p><w:t>Tide</w:t></w:p>", " ", size));
  };
  // The rest of the archive is under 200 bytes.
  EXPECT_TRUE(is_played(play_document("a.docx", document_of(128 * kMiB - 200))));
  EXPECT_TRUE(is_refusal(play_document("a.docx", document_of(128 * kMiB)), "more than 128 MiB"));
}

TEST_F(ReadingLimits, APageHasFourMillionTags) {
  const std::string page = "Tide" + repeated("<br>", 4'000'000);
  EXPECT_TRUE(is_played(play_document("a.html", page)));
  EXPECT_TRUE(is_refusal(play_document("a.html", page + "<br>"), "too tangled"));
}

TEST_F(ReadingLimits, APageNests512Deep) {
  // The elements html and body count too.
  const std::string page = repeated("<div>", 510) + repeated("<!---->Tide ", 100'000);
  EXPECT_TRUE(is_played(play_document("a.html", page)));
  EXPECT_TRUE(is_refusal(play_document("a.html", "<div>" + page), "nested more than 512"));
}

TEST_F(ReadingLimits, AMarkdownParagraphHasTenThousandMarks) {
  const std::string paragraph = repeated("[a](", 5000);
  EXPECT_TRUE(is_played(play_document("a.md", paragraph)));
  EXPECT_TRUE(is_refusal(play_document("a.md", paragraph + '['), "too tangled"));
}

TEST_F(ReadingLimits, ADeckHasFiftyThousandCardsOfWhichASittingTakesAHundred) {
  std::string rows;
  for (int card = 0; card < 50'000; ++card) rows += fmt::format("{0:p<200},{0:a<100}\n", card);
  EXPECT_EQ(json_value(play_deck("a.csv", rows).out, "remaining"), "100");
  EXPECT_EQ(cards_in("a.csv"), 50'000);
  EXPECT_TRUE(is_refusal(play_deck("a.csv", rows + "one,more\n"), "50,000 cards"));
  EXPECT_TRUE(is_refusal(play({"words", "--rules", "study", "--cards", "101"}), "--cards", 2));
}

TEST_F(ReadingLimits, ASideOfOver200CharactersIsLeftOutAndNamed) {
  const std::string rows =
      "key,a\nsea,b\nship," + repeated("海", 200) + "\nmoon," + repeated("海", 201);
  EXPECT_TRUE(mentions(play_deck("a.csv", rows).err, "200"));
  EXPECT_EQ(cards_in("a.csv"), 3);
}

TEST_F(ReadingLimits, ARowOfMillionsOfColumnsGivesItsFirst32) {
  const std::string rows = filled("key,a\nsea,b\nship,c", ",x", 16 * kMiB);
  EXPECT_TRUE(is_played(play_deck("a.csv", rows)));
  EXPECT_EQ(cards_in("a.csv"), 3);
}

TEST_F(ReadingLimits, SixteenMiBOfProseGivesItsFirstFiftyThousandSentences) {
  std::string prose;
  for (int number = 0; prose.size() < 16 * kMiB - 100; ++number) {
    prose += fmt::format("The keeper of light {} trimmed his lantern before the storm. ", number);
  }
  EXPECT_TRUE(is_played(play_deck("a.txt", prose)));
  EXPECT_EQ(cards_in("a.txt"), 50'000);
}

}  // namespace
}  // namespace broadside
