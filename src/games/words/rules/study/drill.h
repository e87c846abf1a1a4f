// The order of a sitting's questions and of their answers, and how each was answered.
#pragma once

#include <deque>

#include "core/fields.h"
#include "study/sitting.h"

namespace broadside::words {

// One asking of a question.
struct Turn {
  int question = 0;
  std::vector<std::string> answers;  // in the order shown, which is new each time
  int right = 0;                     // among `answers`
  int chosen = -1;
  bool is_repeat = false;
};

class Drill {
 public:
  Drill(study::Sitting sitting, std::uint64_t seed);

  const study::Sitting& sitting() const { return sitting_; }
  const std::vector<study::Attempt>& attempts() const { return attempts_; }
  // Cards that are still to be answered rightly.
  int remaining() const { return static_cast<int>(queue_.size()); }
  int streak() const { return streak_; }
  int best_streak() const { return best_streak_; }
  // The questions that have had a wrong answer, in the order of their first.
  std::vector<int> missed() const;

  // The next question. Once no card remains, it stays as the last one.
  const Turn& coming() const { return coming_; }
  const Turn& answered() const { return answered_; }
  // `choice` is among the answers of coming(), and a card must remain.
  void answer(int choice);

  // Only the choices are stored. All else follows from them.
  void fields(Fields& state);

 private:
  void begin();
  void prepare_turn();

  study::Sitting sitting_;
  std::uint64_t seed_;
  std::string choices_;  // a digit for each
  std::vector<study::Attempt> attempts_;
  std::deque<int> queue_;
  std::vector<bool> was_asked_;
  int streak_ = 0;
  int best_streak_ = 0;
  Turn coming_;
  Turn answered_;
};

}  // namespace broadside::words
