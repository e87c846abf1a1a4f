// How well a card is remembered, by FSRS-6 with its published default weights. A right answer is
// its grade Good, and a wrong one Again. Rules never use this, so the library's exp and pow will
// do.
#pragma once

#include <optional>

namespace broadside::study {

// Days are counted from 1970, by the player's own calendar.
struct Memory {
  double stability = 0;   // days until the chance of recalling it has fallen to 90%
  double difficulty = 0;  // from 1 to 10
  int last_day = 0;
  bool was_right = false;

  // A card that was missed is due again at once.
  int due_day() const;
  double chance_of_recall(int day) const;
};

// If the clock has gone back, it counts as another review on the same day.
Memory after_review(const std::optional<Memory>& before, int day, bool is_right);

}  // namespace broadside::study
