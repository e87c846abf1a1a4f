// Chooses each card's wrong answers.
//
// The deck's answers are sorted by shape and length and cut into blocks, at places that do not
// depend on the card. A card's wrong answers are drawn from its own block. So any four answers are
// as likely to be shown for one of them as for another, and their looks say nothing of which is
// right.
#include <map>
#include <numeric>
#include <tuple>
#include <unordered_map>

#include "core/error.h"
#include "core/random.h"
#include "core/text/strings.h"
#include "study/likeness.h"
#include "study/sitting.h"

namespace broadside::study {
namespace {

constexpr int kSmallestBlock = kWrongAnswers + 1;
constexpr int kUsualBlock = 6;
// A first word that so many answers share, such as "to" or "der", is part of their shape.
constexpr int kCommonFirstWord = 6;
constexpr int kMixedShapes = -1;

// One of the deck's answers, however many cards have it and in whatever case.
struct Answer {
  std::string folded;
  std::vector<int> cards;
  std::pair<int, std::string_view> family;  // its shape, and a common first word
  int length = 0;
  std::uint64_t tie_break = 0;  // orders those of one length
};

std::string_view first_word_of(std::string_view text) {
  return text.substr(0, text.find(' ') + 1);
}

// Moves `count` of `items`, drawn at random, to the front.
void draw_to_front(std::vector<int>& items, int count, Random& random) {
  const int size = static_cast<int>(items.size());
  for (int at = 0; at < std::min(count, size); ++at) {
    std::swap(items[at], items[at + random.below(size - at)]);
  }
}

class Dealer {
 public:
  Dealer(const Deck& deck, std::uint64_t seed) : deck_(deck), random_(seed, 1) {
    gather_answers();
    form_families();
    order_.resize(answers_.size());
    std::iota(order_.begin(), order_.end(), 0);
    std::sort(order_.begin(), order_.end(), [this](int a, int b) {
      return std::tie(answers_[a].family, answers_[a].length, answers_[a].tie_break, a) <
             std::tie(answers_[b].family, answers_[b].length, answers_[b].tie_break, b);
    });
  }

  Question question_for(int card) {
    const int right = answer_of_card_.at(card);
    const int place =
        static_cast<int>(std::find(order_.begin(), order_.end(), right) - order_.begin());
    const auto [first, end] = block_around(place);
    std::vector<int> block(order_.begin() + first, order_.begin() + end);
    draw_to_front(block, end - first, random_);

    std::vector<int> shown{right};
    const auto offer = [&](int answer) {
      if (shown.size() <= kWrongAnswers && can_join(answer, shown, card)) shown.push_back(answer);
    };
    for (const int answer : block) offer(answer);
    // Where synonyms thin the block, its neighbours make up the number.
    const int count = static_cast<int>(order_.size());
    for (int step = 0; shown.size() <= kWrongAnswers && step < count; ++step) {
      if (end + step < count) offer(order_[end + step]);
      if (step < first) offer(order_[first - step - 1]);
    }
    if (shown.size() == 1) {
      throw Error("no other answer in the deck is wrong for \"{}\"; add cards with other answers",
                  printable(deck_[card].prompt, 30));
    }
    Question question{deck_[card], {}};
    for (std::size_t at = 1; at < shown.size(); ++at) {
      const std::vector<int>& cards = answers_[shown[at]].cards;
      question.wrong.push_back(deck_[cards[random_.below(static_cast<int>(cards.size()))]].answer);
    }
    return question;
  }

 private:
  void gather_answers() {
    std::unordered_map<std::string, int> known;
    known.reserve(deck_.size());
    for (const Flashcard& card : deck_) {
      const auto [entry, is_new] = known.emplace(folded(card.answer), std::ssize(answers_));
      if (is_new) {
        answers_.push_back({.folded = entry->first,
                            .family = {shape_of(card.answer), ""},
                            .length = length_of(card.answer),
                            .tie_break = random_.next()});
      }
      answers_[entry->second].cards.push_back(static_cast<int>(prompts_.size()));
      answer_of_card_.push_back(entry->second);
      prompts_.push_back(folded(card.prompt));
    }
  }

  // Each family is left with enough answers for a question, if the deck has that many.
  void form_families() {
    std::unordered_map<std::string_view, int> first_words;
    for (const Answer& answer : answers_) ++first_words[first_word_of(answer.folded)];
    std::map<std::pair<int, std::string_view>, int> sizes;
    for (Answer& answer : answers_) {
      const std::string_view first_word = first_word_of(answer.folded);
      if (first_words[first_word] >= kCommonFirstWord) answer.family.second = first_word;
      ++sizes[answer.family];
    }
    std::vector<Answer*> strays;
    for (Answer& answer : answers_) {
      if (sizes[answer.family] < kSmallestBlock) strays.push_back(&answer);
    }
    for (Answer* stray : strays) stray->family = {kMixedShapes, ""};
    if (std::ssize(strays) >= kSmallestBlock) return;
    for (Answer* stray : strays) {
      int nearest = std::numeric_limits<int>::max();
      for (const Answer& other : answers_) {
        const int apart = std::abs(other.length - stray->length);
        if (other.family.first == kMixedShapes || &other == stray || apart >= nearest) continue;
        nearest = apart;
        stray->family = other.family;
      }
    }
  }

  // Its first place in `order_`, and the one after its last.
  std::pair<int, int> block_around(int place) {
    const auto [begin, stop] =
        std::equal_range(order_.begin(), order_.end(), order_[place],
                         [this](int a, int b) { return answers_[a].family < answers_[b].family; });
    int first = static_cast<int>(begin - order_.begin());
    const int end = static_cast<int>(stop - order_.begin());
    int cut = first + kSmallestBlock + random_.below(kUsualBlock);
    for (; cut <= end - kSmallestBlock; cut += kUsualBlock) {
      if (cut > place) return {first, cut};
      first = cut;
    }
    return {first, end};
  }

  bool can_join(int candidate, const std::vector<int>& shown, int card) const {
    const Answer& answer = answers_[candidate];
    const auto is_same = [&](int other) {
      return says_the_same(answer.folded, answers_[other].folded);
    };
    const auto has_prompt = [&](int other) {
      return says_the_same(prompts_[card], prompts_[other]);
    };
    return std::none_of(shown.begin(), shown.end(), is_same) &&
           std::none_of(answer.cards.begin(), answer.cards.end(), has_prompt);
  }

  const Deck& deck_;
  Random random_;
  std::vector<Answer> answers_;
  std::vector<int> order_;  // of `answers_`
  // For each card.
  std::vector<int> answer_of_card_;
  std::vector<std::string> prompts_;  // folded
};

}  // namespace

Sitting deal(const Deck& deck, const std::vector<int>& picked, std::uint64_t seed) {
  Dealer dealer(deck, seed);
  Sitting sitting;
  for (const int card : picked) sitting.questions.push_back(dealer.question_for(card));
  return sitting;
}

std::vector<int> pick_at_random(const Deck& deck, int count, std::uint64_t seed) {
  std::vector<int> cards(deck.size());
  std::iota(cards.begin(), cards.end(), 0);
  Random random(seed, 2);
  draw_to_front(cards, count, random);
  cards.resize(std::min<std::size_t>(count, cards.size()));
  return cards;
}

}  // namespace broadside::study
