// Gathers the cards of a new deck, each in its one spelling and each once.
#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

#include "game/source.h"
#include "study/deck.h"

namespace broadside::study {

// In code points.
inline constexpr std::size_t kLongestSide = 200;

// Printable, in NFC, and with single spaces between its words only. A schedule knows a card by its
// sides, so they must not depend on the program that saved them.
std::string tidy_side(std::string_view text, Unicode& unicode);

class CardList {
 public:
  enum class Outcome { added, lacks_a_side, too_long, repeated };

  explicit CardList(Unicode& unicode) : unicode_(unicode) {}

  // Throws an Error for one more than kMaxCards.
  Outcome add(std::string_view prompt, std::string_view answer);
  std::size_t size() const { return deck_.size(); }
  Deck finish() { return std::move(deck_); }

 private:
  Unicode& unicode_;
  Deck deck_;
  std::unordered_set<std::string> seen_;
};

[[noreturn]] void refuse_too_many_cards();

// With the sides swapped if `reading` asks for that.
Content content_of_deck(Deck deck, const Reading& reading);

}  // namespace broadside::study
