// What a player remembers of every card that they have met, and so what to ask next.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "study/deck.h"
#include "study/fsrs.h"

namespace broadside::study {

// In the order in which they are asked.
enum class CardStatus { due, unseen, known };

class Schedule {
 public:
  // In the order in which the reviews were made, whatever their days.
  void note(const Flashcard& card, int day, bool is_right);

  // Null for a card that is new.
  const Memory* memory_of(const Flashcard& card) const;
  CardStatus status_of(const Flashcard& card, int today) const;
  int count(const Deck& deck, CardStatus status, int today) const;

  // Up to `most` indices into `deck`, shuffled: due cards, then new ones in the deck's order, then
  // known ones. Among the due and the known, those least likely to be recalled are taken first.
  std::vector<int> pick(const Deck& deck, int most, int today, std::uint64_t seed) const;

 private:
  std::unordered_map<std::string, Memory> memories_;
};

}  // namespace broadside::study
