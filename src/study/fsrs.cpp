#include "study/fsrs.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace broadside::study {
namespace {

// Numbered as in the algorithm's description.
constexpr std::array<double, 21> kW{0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194,
                                    0.001,  1.8722, 0.1666, 0.796,  1.4835, 0.0614, 0.2629,
                                    1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};
constexpr int kAgain = 1;
constexpr int kGood = 3;
constexpr int kEasy = 4;
constexpr double kLeastStability = 0.001;
constexpr double kMostStability = 36'500;

double first_difficulty(int grade) {
  return kW[4] - std::exp(kW[5] * (grade - 1)) + 1;
}

// A change counts for less near 10, and all are drawn slightly toward an easy card's.
double next_difficulty(double difficulty, int grade) {
  const double moved = difficulty - kW[6] * (grade - kGood) * (10 - difficulty) / 9;
  return std::clamp(kW[7] * first_difficulty(kEasy) + (1 - kW[7]) * moved, 1.0, 10.0);
}

double next_stability(const Memory& memory, int day, int grade) {
  const double stability = memory.stability;
  if (day <= memory.last_day) {
    const double gain = std::exp(kW[17] * (grade - kGood + kW[18])) * std::pow(stability, -kW[19]);
    return stability * (grade == kAgain ? gain : std::max(gain, 1.0));
  }
  const double forgotten = 1 - memory.chance_of_recall(day);
  if (grade == kAgain) {
    const double relearnt = kW[11] * std::pow(memory.difficulty, -kW[12]) *
                            (std::pow(stability + 1, kW[13]) - 1) * std::exp(kW[14] * forgotten);
    return std::min(relearnt, stability / std::exp(kW[17] * kW[18]));
  }
  return stability * (1 + std::exp(kW[8]) * (11 - memory.difficulty) * std::pow(stability, -kW[9]) *
                              (std::exp(kW[10] * forgotten) - 1));
}

}  // namespace

int Memory::due_day() const {
  return last_day + (was_right ? std::max(1, static_cast<int>(std::lround(stability))) : 0);
}

double Memory::chance_of_recall(int day) const {
  const double factor = std::pow(0.9, -1 / kW[20]) - 1;
  return std::pow(1 + factor * std::max(0, day - last_day) / stability, -kW[20]);
}

Memory after_review(const std::optional<Memory>& before, int day, bool is_right) {
  const int grade = is_right ? kGood : kAgain;
  if (!before) return {kW[grade - 1], first_difficulty(grade), day, is_right};
  return {std::clamp(next_stability(*before, day, grade), kLeastStability, kMostStability),
          next_difficulty(before->difficulty, grade), day, is_right};
}

}  // namespace broadside::study
