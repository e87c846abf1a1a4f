// Dealing a sitting, and its stored form.
#include <set>

#include "study/likeness.h"
#include "study/sitting.h"
#include "support/errors.h"

namespace broadside::study {
namespace {

using Texts = std::set<std::string>;

// Every wrong answer that the first card gets, over many seeds.
Texts wrong_for_first(const Deck& deck) {
  Texts all;
  for (int seed = 0; seed < 100; ++seed) {
    const Question question = deal(deck, {0}, seed).questions.at(0);
    all.insert(question.wrong.begin(), question.wrong.end());
  }
  return all;
}

Deck deck_with_answers(const std::vector<std::string>& answers) {
  Deck deck;
  for (const std::string& answer : answers) {
    deck.push_back({"p" + std::to_string(deck.size()), answer});
  }
  return deck;
}

TEST(StoredSitting, HoldsThePupilAndEveryQuestion) {
  const Sitting sitting{"Zoë",
                        {{{"key", "Schlüssel"}, {"Tür", "Tor", "Haus"}}, {{"#1", "بحر"}, {"نهر"}}}};
  const std::string stored = write_sitting(sitting);
  EXPECT_EQ(stored, "#sitting 1\nZoë\nkey\tSchlüssel\tTür\tTor\tHaus\n#1\tبحر\tنهر\n");
  EXPECT_EQ(write_sitting(read_sitting(stored)), stored);
  EXPECT_FALSE(is_deck(stored));
}

TEST(StoredSitting, ANameCannotAddAQuestion) {
  const Sitting read = read_sitting(write_sitting({"Al\na\tb\tc", {{{"x", "y"}, {"z"}}}}));
  EXPECT_EQ(read.pupil, "Al a b c");
  EXPECT_EQ(read.questions.size(), 1);
}

TEST(StoredSitting, RefusesWhatCannotBeAsked) {
  const auto refused = [](std::string_view part, std::string_view stored) {
    return fails_with(part, [&] { read_sitting(stored); });
  };
  EXPECT_TRUE(refused("not a deck or a sitting", "a\tb\tc\n"));
  EXPECT_TRUE(refused("update Broadside", "#sitting 2\n\na\tb\tc\n"));
  EXPECT_TRUE(refused("no question", "#sitting 1\nAl\n"));
  EXPECT_TRUE(refused("question 2 must have", "#sitting 1\n\na\tb\tc\na\tb\n"));
  EXPECT_TRUE(refused("question 1 must have", "#sitting 1\n\na\tb\tc\td\te\tf\n"));
  EXPECT_TRUE(refused("question 1 must have", "#sitting 1\n\na\t\tc\n"));
  EXPECT_TRUE(refused("same answer twice", "#sitting 1\n\na\tb\tc\tb\n"));
}

TEST(Dealing, NoWrongAnswerIsAlsoRight) {
  const Deck deck{
      {"big", "groß"},          {"Big", "dick"},   {"large, big", "weit"}, {"tall", "GROSS"},
      {"huge", "riesig, groß"}, {"thick", "Dick"}, {"small", "klein"},     {"old", "alt"}};
  EXPECT_EQ(wrong_for_first(deck), (Texts{"alt", "klein"}));
}

TEST(Dealing, CaseIsIgnoredBeyondAscii) {
  EXPECT_EQ(wrong_for_first(deck_with_answers({"море", "МОРЕ", "река"})), Texts{"река"});
  EXPECT_EQ(folded("ΟΔΌΣ Łódź ÉTÉ Ế"), folded("οδός łÓDŹ été ế"));
}

TEST(Dealing, FractionsAreNoListsOfMeanings) {
  EXPECT_EQ(wrong_for_first(deck_with_answers({"1", "1/2", "1,000"})), (Texts{"1/2", "1,000"}));
}

TEST(Dealing, WrongAnswersHaveTheRightOnesShape) {
  std::vector<std::string> answers{"red", "blue", "green", "pink", "Rome", "Oslo", "Bern", "Lima",
                                   "12",  "345",  "6789",  "10",   "海",   "山",   "川",   "空"};
  EXPECT_EQ(wrong_for_first(deck_with_answers(answers)), (Texts{"blue", "green", "pink"}));
  std::swap(answers[0], answers[4]);
  EXPECT_EQ(wrong_for_first(deck_with_answers(answers)), (Texts{"Oslo", "Bern", "Lima"}));
  std::swap(answers[0], answers[12]);
  EXPECT_EQ(wrong_for_first(deck_with_answers(answers)), (Texts{"山", "川", "空"}));
}

TEST(Dealing, WrongAnswersAreNearInLength) {
  std::vector<std::string> answers{std::string(30, 'a')};
  for (int letters = 1; letters < 60; ++letters) answers.emplace_back(letters, 'b');
  const Texts wrong = wrong_for_first(deck_with_answers(answers));
  EXPECT_GT(wrong.size(), 6);
  for (const std::string& answer : wrong) EXPECT_NEAR(answer.size(), 30, 5);
}

// A small deck has many cards near its ends, where taking the nearest lengths would give them away.
TEST(Dealing, TheRightAnswerHasEachRankOfLengthEquallyOften) {
  const Deck deck = deck_with_answers({"a", "bb", "ccc", "dddd", "Eeeee", "ff fff", "ggggggg",
                                       "hhhhhhhh", "iiiiiiiiiiii", "jjjjjjjjjjjjjjjjjjjjjjjj"});
  std::array<int, 4> ranks{};
  for (int seed = 0; seed < 1000; ++seed) {
    for (const Question& question : deal(deck, pick_at_random(deck, 10, seed), seed).questions) {
      ++ranks.at(std::count_if(
          question.wrong.begin(), question.wrong.end(),
          [&](const auto& wrong) { return wrong.size() < question.card.answer.size(); }));
    }
  }
  for (const int count : ranks) EXPECT_NEAR(count, 2500, 150);
}

TEST(Dealing, ADeckWithOneAnswerIsRefused) {
  EXPECT_TRUE(fails_with("add cards with other answers", [] {
    deal(deck_with_answers({"yes", "Yes"}), {0}, 1);
  }));
}

TEST(Dealing, TheLargestDeckGivesDifferentCardsWithThreeWrongAnswers) {
  Deck deck;
  for (std::size_t at = 0; at < kMaxCards; ++at) {
    deck.push_back({fmt::format("prompt {}", at), fmt::format("answer {}", at * 7)});
  }
  Texts prompts;
  for (const Question& question : deal(deck, pick_at_random(deck, 100, 1), 1).questions) {
    prompts.insert(question.card.prompt);
    EXPECT_EQ(Texts(question.wrong.begin(), question.wrong.end()).size(), 3);
  }
  EXPECT_EQ(prompts.size(), 100);
}

}  // namespace
}  // namespace broadside::study
