// A sine that gives the same bits everywhere, as the standard library's does not.
#pragma once

#include <cmath>
#include <numbers>

namespace broadside {

// A whole turn is 1. Within 1e-7 of the true value, and never beyond -1 or 1.
inline double sine(double turns) {
  // Fold onto the quarter turn either side of zero, where the series is short.
  double folded = turns - std::floor(turns + 0.25);
  if (folded > 0.25) folded = 0.5 - folded;
  const double x = folded * 2 * std::numbers::pi;
  double sum = 1;
  for (int power = 11; power > 1; power -= 2) sum = 1 - sum * (x * x / (power * (power - 1)));
  return x * sum;
}

}  // namespace broadside
