// A deck of cards, and the text in which the shelf and links hold it. docs/formats.md describes it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace broadside::study {

inline constexpr std::size_t kMaxCards = 50'000;

// Each side is printable, on one line, and not empty. A card is known by both.
struct Flashcard {
  std::string prompt;
  std::string answer;

  bool operator==(const Flashcard&) const = default;
};

using Deck = std::vector<Flashcard>;

std::string write_deck(const Deck& deck);
bool is_deck(std::string_view stored);
// Throws an Error for text that write_deck cannot have made.
Deck read_deck(std::string_view stored);

}  // namespace broadside::study
