// One sitting: the cards that were picked for it, each with its wrong answers. A recording holds
// this as its content, so dealing may change without changing any recording.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "study/deck.h"

namespace broadside::study {

inline constexpr std::size_t kWrongAnswers = 3;

struct Question {
  Flashcard card;
  std::vector<std::string> wrong;  // three, unless the deck has too few answers
};

struct Sitting {
  std::string pupil;  // it may be empty
  std::vector<Question> questions;
};

// `picked` holds indices into `deck`, in the order in which they are first asked. Throws an Error
// if the deck has too few different answers to choose among.
Sitting deal(const Deck& deck, const std::vector<int>& picked, std::uint64_t seed);

// `count` indices into `deck`, or all of them, in an order that the seed decides.
std::vector<int> pick_at_random(const Deck& deck, int count, std::uint64_t seed);

std::string write_sitting(const Sitting& sitting);
bool is_sitting(std::string_view stored);
// Throws an Error for text that write_sitting cannot have made.
Sitting read_sitting(std::string_view stored);

struct Attempt {
  int question = 0;  // its index in the sitting
  bool is_right = false;
};

// The Game that plays a sitting also derives from this, so that reviews and a class's results can
// read its answers without knowing its rules.
class Quiz {
 public:
  virtual ~Quiz() = default;

  virtual const Sitting& sitting() const = 0;
  // In order. A card's first attempt is its review.
  virtual const std::vector<Attempt>& attempts() const = 0;
};

}  // namespace broadside::study
