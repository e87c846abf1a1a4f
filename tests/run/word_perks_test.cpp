// The perks that only Word Breaker has, and the texts that they are offered on.
#include <gtest/gtest.h>

#include "run/run_bench.h"

namespace broadside::run {
namespace {

constexpr const char* kPerkText =
    "The moon rose, and the small boat sailed to Quimper. Sailors sang of the moon all night.";

TEST(WordPerks, ReadingOrderPaysForGoingOnFromAFallenWord) {
  RunBench bench = RunBench::on_text({"reading-order"}, kPerkText);
  for (const char* word : {"The", "moon", "boat"}) bench.hit_word(word);
  EXPECT_EQ(bench.combo.value(), 1 + 2 * bench.perk_number() - 1);
}

TEST(WordPerks, ReadOnKnocksTheNextWords) {
  RunBench bench = RunBench::on_text({"read-on"}, kPerkText);
  for (const char* word : {"night.", "small", "and"}) bench.hit_word(word);
  EXPECT_EQ(bench.fallen_words(), "and the small boat night. ");
}

TEST(WordPerks, FullStopScoresAFinishedSentenceAgain) {
  RunBench bench = RunBench::on_text({"full-stop"}, "Tip top. The rest of it stands.");
  bench.hit_word("top.");
  EXPECT_EQ(bench.arcade.score, 48);
  bench.hit_word("Tip");
  EXPECT_EQ(bench.arcade.score, 90 + 90 * bench.perk_number() / 100);
}

TEST(WordPerks, NewLinePaysForALineOfVerse) {
  RunBench bench = RunBench::on_text({"new-line"}, "Red sky\n\nat night and more");
  bench.hit_word("Red");
  EXPECT_EQ(bench.combo.value(), 1);
  bench.hit_word("sky");
  EXPECT_EQ(bench.combo.value(), 1 + bench.perk_number());
}

TEST(WordPerks, APauseLaysAFloor) {
  RunBench bench = RunBench::on_text({"breathing-space"}, kPerkText);
  bench.hit_word("boat");
  EXPECT_FALSE(bench.arcade.is_running(court::Bonus::floor));
  bench.hit_word("rose,");
  EXPECT_EQ(bench.arcade.rally.effects.ticks_left(court::Bonus::floor),
            ticks_in(bench.perk_number()));
}

TEST(WordPerks, EchoAndAlphabetIgnoreCaseInEachAlphabet) {
  for (const auto& [text, capital, small] :
       {std::array{"The end of the day", "The", "the"},
        std::array{"Море и море тут", "Море", "море"}, std::array{"Été ou été ici", "Été", "été"},
        std::array{"Νερό και νερό εδώ", "Νερό", "νερό"},
        std::array{"Łza albo łza tu", "Łza", "łza"}}) {
    for (const char* perk : {"echo", "alphabet"}) {
      RunBench bench = RunBench::on_text({perk}, text);
      bench.hit_word(capital);
      bench.hit_word(small);
      EXPECT_EQ(bench.combo.value(), 1 + bench.perk_number()) << perk << " in " << text;
    }
  }
}

TEST(WordPerks, AlliterationFindsTheSameFirstLetter) {
  RunBench bench = RunBench::on_text({"alliteration", "alliteration", "alliteration"}, kPerkText);
  bench.hit_word("small");
  EXPECT_EQ(bench.fallen_words(), "small sailed Sailors sang ");
  EXPECT_EQ(bench.combo.value(), 1 + 3 + 1);  // the last for four bricks
}

TEST(WordPerks, ThoseOfOneSortOfWordMarkItAndAnswerOnlyToIt) {
  RunBench doubles = RunBench::on_text({"double-letters"}, kPerkText);
  EXPECT_EQ(doubles.signs().size(), 4);
  doubles.hit_word("boat");
  EXPECT_EQ(doubles.balls(), 1);
  for (const char* word : {"small", "all"}) doubles.hit_word(word);
  EXPECT_EQ(doubles.balls(), 3);

  RunBench capitals = RunBench::on_text({"capitals"}, kPerkText);
  EXPECT_EQ(capitals.signs().size(), 3);
  for (const char* word : {"boat", "Quimper."}) capitals.hit_word(word);
  EXPECT_EQ(std::ssize(capitals.motes), capitals.perk_number());

  RunBench long_words = RunBench::on_text({"long-words"}, kPerkText);
  EXPECT_EQ(long_words.signs().size(), 3);
  long_words.hit_word("Sailors");
  EXPECT_EQ(long_words.arcade.score, 86 * (100 + long_words.perk_number()) / 100);
}

TEST(WordPerks, ARareLetterBlowsUpItsNeighbours) {
  RunBench bench = RunBench::on_text({"rare-letters"}, "tea eat ate tea zeta eat ate tea");
  EXPECT_EQ(bench.signs().size(), 1);
  bench.hit_word("zeta");
  EXPECT_EQ(bench.arcade.score, 48 * (100 + bench.perk_number()) / 100);
  bench.pass(30);
  EXPECT_EQ(bench.fallen_words(), "tea zeta eat ");
}

TEST(WordPerks, TheBallGoesThroughSmallTalk) {
  RunBench bench = RunBench::on_text({"small-talk"}, "Sailing to harbour");
  bench.throw_ball(bench.arcade.wall[bench.index_of("to")].box.center() + Vec{0, 60}, {0, -1});
  bench.pass(90);
  EXPECT_EQ(bench.fallen_words(), "to ");
  EXPECT_LT(bench.arcade.rally.balls[0].ball.velocity().y, 0);
}

TEST(WordPerks, TheSpellingBeePaysOnceEveryLetterIsCaught) {
  RunBench bench = RunBench::on_text({"spelling-bee"}, "A sea of a to be or so it is");
  EXPECT_EQ(bench.signs().at(0).rest, "sea");
  std::string fallen;
  for (const char* word : {"of", "to", "be"}) {
    EXPECT_EQ(bench.combo.value(), 1);
    bench.hit_word(word);
    fallen += static_cast<char>(bench.motes.at(0).letter);
    bench.motes[0].center = bench.arcade.paddle.surface_center();
    bench.pass(1);
  }
  EXPECT_EQ(fallen, "sea");
  EXPECT_EQ(bench.combo.value(), 1 + bench.perk_number());
}

bool suits_text(const char* perk, const std::string& text) {
  return find_perk(words::run_perks(), perk)->suits(*RunBench::on_text({}, text).board);
}

TEST(WordPerks, AreNotOfferedInAScriptWhereTheyCannotWork) {
  const std::string arabic =
      "كان البحر هادئا، وكان القمر عاليا فوق الميناء. عاد الصياد إلى البيت في الليل.";
  const std::string chinese = "月亮照着大海，小船慢慢回到港口。渔夫收起网，看着远处的灯塔。";
  for (const char* perk :
       {"capitals", "long-words", "spelling-bee", "full-stop", "breathing-space"}) {
    EXPECT_TRUE(suits_text(perk, kPerkText)) << perk;
  }
  for (const std::string& text : {arabic, chinese}) {
    EXPECT_FALSE(suits_text("capitals", text));
    EXPECT_TRUE(suits_text("full-stop", text));
    EXPECT_TRUE(suits_text("breathing-space", text));
  }
  EXPECT_FALSE(suits_text("spelling-bee", arabic));
  for (const char* perk : {"long-words", "alliteration", "small-talk"}) {
    EXPECT_FALSE(suits_text(perk, chinese)) << perk;
  }
  EXPECT_FALSE(suits_text("full-stop", "words with no end"));
}

}  // namespace
}  // namespace broadside::run
