#include "games/pirates/solver/set_cover.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace broadside::pirates {
namespace {

constexpr int kStepsPerProblem = 16;

}  // namespace

SetCover::SetCover(const std::vector<Heads>& sets, Heads all, StepBudget& budget)
    : budget_(budget) {
  for (const Heads set : sets) {
    for (Heads rest = set; rest != 0; rest &= rest - 1) {
      taking_[std::countr_zero(rest)].push_back(set);
    }
  }
  open(all);
}

void SetCover::step() {
  Problem& problem = open_.back();
  const Heads rest = problem.left & ~problem.option;
  const Choice& known = known_.at(rest);
  if (known.left != rest) return open(rest);
  if (1 + known.clicks < problem.best.clicks) {
    problem.best = {problem.left, problem.option & problem.left, 1 + known.clicks};
  }
  const std::vector<Heads>& options = taking_[std::countr_zero(problem.left)];
  while (problem.tried < options.size() && !budget_.is_spent()) {
    problem.option = options[problem.tried++];
    if ((problem.option & problem.left & ~problem.largest) != 0) return;
  }
  known_.add(problem.best);
  open_.pop_back();
}

void SetCover::open(Heads left) {
  const std::vector<Heads>& options = taking_[std::countr_zero(left)];
  budget_.spend(kStepsPerProblem + 2 * std::ssize(options));
  const auto takes_fewer = [left](Heads a, Heads b) {
    return std::popcount(a & left) < std::popcount(b & left);
  };
  open_.push_back({left, *std::max_element(options.begin(), options.end(), takes_fewer)});
}

void SetCover::KnownChoices::add(const Choice& choice) {
  slots_[slot_of(choice.left)] = choice;
  if (2 * ++count_ < slots_.size()) return;
  const auto old = std::exchange(slots_, std::vector<Choice>(2 * slots_.size()));
  for (const Choice& known : old) {
    if (known.left != 0) slots_[slot_of(known.left)] = known;
  }
}

std::size_t SetCover::KnownChoices::slot_of(Heads left) const {
  // Fibonacci hashing: the product's top bits.
  auto slot =
      static_cast<std::size_t>(left * 0x9e3779b97f4a7c15 >> (64 - std::countr_zero(slots_.size())));
  while (slots_[slot].left != left && slots_[slot].left != 0) {
    slot = (slot + 1) & (slots_.size() - 1);
  }
  return slot;
}

}  // namespace broadside::pirates
