#include "study/deck.h"

#include "core/error.h"
#include "core/text/strings.h"

namespace broadside::study {
namespace {

constexpr std::string_view kDeckMark = "#deck ";
constexpr std::string_view kDeckHeader = "#deck 1";

}  // namespace

std::string write_deck(const Deck& deck) {
  std::string stored = std::string(kDeckHeader) + '\n';
  for (const Flashcard& card : deck) {
    stored.append(card.prompt).append("\t").append(card.answer) += '\n';
  }
  return stored;
}

bool is_deck(std::string_view stored) {
  return stored.starts_with(kDeckMark);
}

Deck read_deck(std::string_view stored) {
  if (!is_deck(stored)) throw Error("it is not a deck");
  if (take_until(stored, '\n') != kDeckHeader) {
    throw Error("its deck is in a later format; update Broadside");
  }
  Deck deck;
  while (!stored.empty()) {
    std::string_view line = take_until(stored, '\n');
    const std::string_view prompt = take_until(line, '\t');
    if (prompt.empty() || line.empty()) throw Error("card {} lacks a side", deck.size() + 1);
    if (deck.size() == kMaxCards) throw Error("it has over {} cards", tr_number(kMaxCards));
    deck.push_back({printable(prompt), printable(line)});
  }
  if (deck.empty()) throw Error("its deck has no card");
  return deck;
}

}  // namespace broadside::study
