// Set cover: the fewest of some given sets of heads that hold every head between them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "games/pirates/solver/step_budget.h"

namespace broadside::pirates {

// The heads that are solved together are a group. A set of them has a bit for each.
using Heads = std::uint64_t;
inline constexpr std::size_t kMaxGroup = 64;

// A depth-first search that remembers its answers. Some set must take the first head that is left,
// so each of those is tried. Once the budget is spent, it takes the largest and tries no other.
class SetCover {
 public:
  // Each head of `all` must be in one of `sets`. `budget` must outlive this.
  SetCover(const std::vector<Heads>& sets, Heads all, StepBudget& budget);

  bool is_done() const { return open_.empty(); }
  // Weighs one option, or opens the smaller problem that it leaves.
  void step();
  // Once it is done: which of the heads that are `left` to take next.
  Heads first_of(Heads left) const { return known_.at(left).first; }

 private:
  // The best way to take the heads that are `left`.
  struct Choice {
    Heads left = 0;
    Heads first = 0;  // what to take now
    int clicks = 0;   // for all of them
  };

  // A hash table in one block. Freeing a crowd's std::unordered_map takes longer than a frame.
  class KnownChoices {
   public:
    // Its own `left` is 0 if it is not known.
    const Choice& at(Heads left) const { return slots_[slot_of(left)]; }
    void add(const Choice& choice);

   private:
    std::size_t slot_of(Heads left) const;

    std::vector<Choice> slots_ = std::vector<Choice>(64);  // a power of two
    std::size_t count_ = 0;
  };

  struct Problem {
    Heads left = 0;
    Heads largest = 0;  // it goes first, to be the answer if the budget runs out
    Heads option = largest;
    std::size_t tried = 0;
    Choice best{.clicks = kMaxGroup + 1};
  };

  void open(Heads left);

  StepBudget& budget_;
  std::array<std::vector<Heads>, kMaxGroup> taking_;  // the sets that take each head
  std::vector<Problem> open_;                         // each waits for the next
  KnownChoices known_;
};

}  // namespace broadside::pirates
