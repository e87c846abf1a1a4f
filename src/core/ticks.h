// Rules count time in ticks, never by a clock.
#pragma once

namespace broadside {

inline constexpr int kTicksPerSecond = 120;

constexpr int ticks_in(double seconds) {
  return static_cast<int>(seconds * kTicksPerSecond);
}

constexpr double seconds_in(double ticks) {
  return ticks / kTicksPerSecond;
}

}  // namespace broadside
