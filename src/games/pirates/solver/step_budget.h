// Bounds a search by counting its steps: a clock would give each machine a different par.
#pragma once

#include <cstdint>
#include <limits>

namespace broadside::pirates {

class StepBudget {
 public:
  explicit StepBudget(std::int64_t steps) : left_(steps) {}
  static StepBudget unlimited() { return StepBudget(std::numeric_limits<std::int64_t>::max()); }

  std::int64_t left() const { return left_; }
  void spend(std::int64_t steps) { left_ -= steps; }
  bool is_spent() const { return left_ <= 0; }

 private:
  std::int64_t left_;
};

}  // namespace broadside::pirates
