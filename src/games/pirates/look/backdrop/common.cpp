#include "games/pirates/look/backdrop/common.h"

#include "core/sine.h"

namespace broadside::pirates {

double stepped(double seconds, double phase) {
  constexpr double kStepsPerSecond = 10;
  return std::floor(seconds * kStepsPerSecond + phase * 7) / kStepsPerSecond;
}

double pulse(double seconds, double period, double phase) {
  return (1 + sine(stepped(seconds, phase) / period + phase)) / 2;
}

Path sliver(Vec center, double length, double thickness, Colour colour, double arch) {
  constexpr int kSteps = 8;
  Path path{.fill = colour, .closed = true};
  for (int step = 0; step < 2 * kSteps; ++step) {
    const bool is_top = step < kSteps;
    const double along = (is_top ? step : 2 * kSteps - step) * 2.0 / kSteps - 1;
    const double swell = 1 - along * along;
    const double rise = swell * (arch + (is_top ? thickness : -thickness) / 2);
    path.points.push_back(center + Vec{along * length / 2, -rise});
  }
  return path;
}

Path filled(std::vector<Vec> corners, Colour colour) {
  return {.points = std::move(corners), .fill = colour, .closed = true};
}

}  // namespace broadside::pirates
