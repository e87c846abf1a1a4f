// From the files that people have to decks.
#include "study/deck_files.h"

#include "core/text/utf.h"
#include "game/find_content.h"
#include "games/words/kind.h"

namespace broadside::study {
namespace {

constexpr const char* kThreePairs = "ship=das Schiff|door=die Tür|oh, well=na ja";

std::string in_utf16(std::string_view text) {
  std::string bytes = "\xff\xfe";
  for (const char16_t unit : to_utf16(text)) {
    bytes += {static_cast<char>(unit & 0xff), static_cast<char>(unit >> 8)};
  }
  return bytes;
}

bool is_offered_as_deck(const std::string& name, const std::string& bytes) {
  return mode_recognising(words::kind(), {name, bytes}) != nullptr;
}

testing::AssertionResult is_no_deck(const std::string& name, const std::string& bytes,
                                    std::string_view cause, const Reading& reading = {}) {
  return fails_with(cause, [&] { deck_from(name, bytes, reading); });
}

TEST(DeckFiles, EveryWayOfWritingAListGivesTheSameCards) {
  for (const std::string& bytes : std::vector<std::string>{
           "ship,das Schiff\ndoor,die Tür\n\"oh, well\",na ja",
           "ship , \"das Schiff\" \ndoor, die Tür\n \"oh, well\", na ja\n",
           "ship,das Schiff\ndoor,die Tür\noh, well,na ja\n",
           "ship,das Schiff;door,die Tür;\"oh, well\",na ja",
           ("\ufeffWeek 2;\r\n;\r\nEnglish;German\r\nship;das Schiff\r\n;\r\n"
            "door;die Tür\r\noh, well;na ja"),
           "sep=|\rship|das Schiff\rdoor|die Tür\roh, well|na ja\r",
           in_utf16("ship\tdas Schiff\r\ndoor\tdie Tür\r\noh, well\tna ja\r\n"),
           "\tship\t\"das\nSchiff\"\tn\n\tdoor\tdie\u00a0Tu\u0308r\tf\n\toh, well\tna ja\t\n",
           "1,ship,das Schiff\n2,door,die Tür\n3,\"oh, well\",na ja\n",
           ("#separator:tab\n#html:true\n#guid column:1\nx\t<b>ship\tdas<br>Schiff[sound:a.mp3]\n"
            "y\tdoor\tdie T&uuml;r\nz\toh, well\t<div>na</div><div>ja</div>\n"),
           "<i>ship</i>\tdas&nbsp;Schiff\ndoor\tdie Tür\noh, well\tna ja\n",
           "Week 2 - At sea\n\n1. ship - das Schiff\n2) door – die Tür\n3.\toh, well — na ja\n",
           "- ship = das Schiff\n- door=die Tür\n- oh, well = na ja\n",
           "ship: das Schiff\n\ndoor: die Tür\n\noh, well: na ja\n",
           "ship: das Schiff\ndoor = die Tür\noh, well - na ja\n"}) {
    EXPECT_TRUE(is_offered_as_deck("pasted", bytes)) << bytes;
    for (const char* name : {"pasted", "list.csv"}) {
      EXPECT_EQ(pairs_from(name, bytes), kThreePairs) << name << ": " << bytes;
    }
  }
}

TEST(DeckFiles, SignsInsideASideStayText) {
  EXPECT_EQ(pairs_from("a.csv", "5\" nail,\"say \"\"hi\"\", then go\"\n=1+1,</script>\n"),
            "5\" nail=say \"hi\", then go|=1+1=</script>");
  EXPECT_EQ(pairs_from("a", "\"Go\" she said\tgeh\n<b>\tbold\n"), "\"Go\" she said=geh|<b>=bold");
  EXPECT_EQ(pairs_from("a", "5 - 3 = 2\n9 - 1 = 8\n"), "5 - 3=2|9 - 1=8");
  EXPECT_EQ(pairs_from("a", "10:30 - half-ten\n1. Mai - May Day\ne-mail - die E-Mail\n"),
            "10:30=half-ten|1. Mai=May Day|e-mail=die E-Mail");
  EXPECT_EQ(pairs_from("a.csv", "half;0,5\nquarter;0,25\n"), "half=0,5|quarter=0,25");
}

TEST(DeckFiles, AHeadingIsDroppedUnlessItIsACardOrThePlayerKeepsIt) {
  EXPECT_EQ(pairs_from("a.csv", "Front,Back\na,b\n"), "a=b");
  EXPECT_EQ(pairs_from("a.csv", "word,Wort\na,b\n"), "word=Wort|a=b");
  EXPECT_EQ(pairs_from("a.csv", "front,back\na,b\n", {.has_heading = false}), "front=back|a=b");
  EXPECT_EQ(pairs_from("a.csv", "Tier,Laut\na,b\n", {.has_heading = true}), "a=b");
}

TEST(DeckFiles, ColumnsArePickedByNumberOrHeading) {
  const std::string table = "Zeichen,Laut,Übersetzung\n海,うみ,Meer\n";
  const Content content = deck_from("a.csv", table, {.columns = "übersetzung, 1"});
  EXPECT_EQ(pairs_in(content), "Meer=海");
  EXPECT_EQ(content.shaped_by, (Options{{"columns", "3,1"}, {"heading", "yes"}}));
  EXPECT_EQ(content.columns, (std::vector<std::string>{"Zeichen", "Laut", "Übersetzung"}));
  EXPECT_EQ(pairs_from("a.csv", "a,b,c\n", {.columns = "1,3", .is_reversed = true}), "c=a");
  EXPECT_TRUE(is_no_deck("a.csv", table, "no column 4", {.columns = "1,4"}));
  EXPECT_TRUE(is_no_deck("a.csv", table, "its first row has \"Zeichen\"", {.columns = "1,Sinn"}));
  EXPECT_TRUE(is_no_deck("a.csv", table, "both prompt and answer", {.columns = "1,Zeichen"}));
}

TEST(DeckFiles, RowsThatGiveNoCardAreNamed) {
  const Content content =
      deck_from("a.csv", "Week 2\n\nword,meaning\na,b\nc,\n,d\na,b\ne," + std::string(201, 'x') +
                             "\nf," + std::string(200, 'x'));
  EXPECT_EQ(read_deck(*content.text).size(), 2);
  EXPECT_EQ(content.title, "Week 2");
  EXPECT_EQ(
      content.remark,
      "Leaves out the title and the heading row. 2 rows lack a prompt or an answer: rows 5, "
      "6. 1 row has a side of over 200 characters: row 8. 1 row repeats an earlier one: row 7.");
}

TEST(DeckFiles, AnUnclearFileIsRefusedWithItsCause) {
  EXPECT_TRUE(is_no_deck("a.csv", "a,b;c\nd,e;f\n", "both commas and semicolons"));
  EXPECT_TRUE(is_no_deck("a.csv", "a,b\n\n\"c,d\ne,f\n", "row 3 has a cell that starts with"));
  EXPECT_TRUE(is_no_deck("a.csv", "ship\ndoor\noh, well\n", "only one column"));
  EXPECT_TRUE(is_no_deck("a.csv", "word,meaning\n", "no row below"));
  EXPECT_TRUE(is_no_deck("a.txt", "ship\ndoor\n", "neither pairs nor sentences"));
  EXPECT_THROW(deck_from("a.csv", "door;T\xfcr\n"), UndecodableText);
  EXPECT_EQ(pairs_from("a.csv", "door;T\xfcr\n", {.encoding = "windows-1252"}), "door=Tür");
}

TEST(DeckFiles, TheLimitIsFiftyThousandCards) {
  std::string rows;
  for (std::size_t card = 0; card < kMaxCards; ++card) rows += fmt::format("p{0},a{0}\n", card);
  EXPECT_EQ(read_deck(*deck_from("a.csv", rows).text).size(), kMaxCards);
  EXPECT_TRUE(is_no_deck("a.csv", rows + "one,more\n", "50,000 cards"));
  EXPECT_TRUE(is_no_deck("a.csv", rows + rows + rows, "50,000 cards"));
}

TEST(DeckFiles, AWorkbookGivesWhatItsFirstVisibleSheetShows) {
  const std::string workbook = workbook_with(
      R"(<row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2" t="s"><v>1</v></c></row>
         <row><c r="B3" t="inlineStr"><is><t>sum</t></is></c><c r="D3"><v>0.30000000000000004</v></c></row>
         <row><c r="B4" s="1"><v>32821</v></c><c r="D4" s="2"><v>7.0000000000000007E-2</v></c></row>
         <row><c r="B5" s="3"><v>0.4375</v></c><c/><c s="4"><v>7</v></c></row>
         <row r="9"><c r="B9" t="b"><v>1</v></c><c r="D9" t="e"><v>#N/A</v></c></row>)",
      R"(<si><t>海</t><rPh><t>ウミ</t></rPh></si><si><r><t>the_x000D_s</t></r><r><t>ea</t></r></si>)");
  const Content content = deck_from("download", workbook);
  EXPECT_EQ(pairs_in(content), "海=the sea|sum=0.3|1989-11-09=7%|10:30=007");
  EXPECT_TRUE(mentions(content.remark, "row 9"));
  EXPECT_TRUE(is_offered_as_deck("download", workbook));
  EXPECT_TRUE(
      is_no_deck("a.xlsx", workbook_with(R"(<row><c t="s"><v>5</v></c></row>)"), "damaged"));
}

TEST(DeckFiles, ADocumentMayHoldATypedList) {
  EXPECT_EQ(pairs_from("a.md", "# Week 2\n\n1. **ship** - das Schiff\n2. door - die Tür\n"),
            "ship=das Schiff|door=die Tür");
}

TEST(DeckFiles, ProseVerseDialogueAndOtherGamesAreNotOffered) {
  for (const char* text :
       {"It was late, and the tide - such as it was - had turned.\nNobody spoke, so we rowed.\n",
        "The sea, the sky,\nthe gull, the cry,\nthe boat, the oar,\nthe distant shore.\n",
        "ANN: Row\nBOB: I am rowing\nANN: Then row harder\nBOB: No\n",
        "Ann: Where is the boat?\nBob: It sank.\n", "\tAn indented line\n\tand another one\n",
        "月亮照着大海,小船回到港口。\n风停了,我们睡了,灯还亮着,没有人说话。\n",
        "1\n00:00:01,000 --> 00:00:02,000\nRow\n", "salt and paper",
        "Version: 1.00\nLevel:\nAnn\nFirst\nBricks:\n..aa..\n.bbbb.\nBonus:\n......\n"}) {
    EXPECT_FALSE(is_offered_as_deck("pasted", text)) << text;
  }
}

TEST(GapFill, TakesALessCommonWordFromEachSentence) {
  const Content content = deck_from(
      "a.txt",
      "Mr. Gale lit the harbour lamp. The harbour had a bell! Yes. 港の灯台が夜の海を照らす。");
  const Deck deck = read_deck(*content.text);
  ASSERT_EQ(deck.size(), 3);
  EXPECT_EQ(deck[0], (Flashcard{"Mr. Gale lit the harbour ____.", "lamp"}));
  EXPECT_EQ(deck[1], (Flashcard{"The harbour had a ____!", "bell"}));
  std::string whole = deck[2].prompt;
  EXPECT_EQ(whole.replace(whole.find("____"), 4, deck[2].answer), "港の灯台が夜の海を照らす。");
  EXPECT_TRUE(content.columns.empty());
}

TEST(GapFill, CutsALongSentenceDownAroundItsGap) {
  std::string filler;
  for (int count = 0; count < 20; ++count) filler += "on and on ";
  const Flashcard card =
      read_deck(*deck_from("a", filler + "lantern " + filler + "so.").text).at(0);
  EXPECT_EQ(card.answer, "lantern");
  EXPECT_TRUE(card.prompt.starts_with("…") && card.prompt.ends_with("…")) << card.prompt;
  EXPECT_TRUE(mentions(card.prompt, "on ____ on"));
  EXPECT_LE(to_utf16(card.prompt).size(), 120);
}

TEST(StoredDecks, AreReadAgainAndAStoredTextBecomesGapFill) {
  EXPECT_EQ(pairs_from("a", write_deck({{"a", "b"}}), {.is_reversed = true, .is_stored = true}),
            "b=a");
  desktop::Disk disk;
  const GameKind kind = words::kind();
  const auto stored = [&](std::string_view mode) {
    const File file{"a", "We saw a lantern."};
    return *read_content(kind, file, reading_for(*kind.find_mode(mode)), disk).text;
  };
  EXPECT_EQ(pairs_from("a", stored("arcade"), {.is_stored = true}), "We saw a ____.=lantern");
  EXPECT_TRUE(is_no_deck("a", stored("classic"), "short words", {.is_stored = true}));
}

TEST(BundledDecks, LoseNoRow) {
  desktop::Disk disk;
  const std::vector<CatalogEntry> decks = catalog_of(words::kind(), "study", disk);
  EXPECT_EQ(decks.size(), 3);
  for (const CatalogEntry& entry : decks) {
    const Content content = open_entry(entry, {});
    EXPECT_GE(read_deck(*content.text).size(), 40) << entry.name;
    EXPECT_EQ(content.remark, "") << entry.name;
  }
}

}  // namespace
}  // namespace broadside::study
