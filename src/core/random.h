// The seeded generator (SplitMix64). The standard distributions differ between libraries, so the
// ranges are made here. Give each draw its own statement: argument order differs too.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/fields.h"

namespace broadside {

class Random {
 public:
  explicit Random(std::uint64_t seed = 0) : state_(seed) {}

  // A generator of its own for each `occasion` of one seed.
  Random(std::uint64_t seed, std::uint64_t occasion) : state_(Random(seed).next() ^ occasion) {}

  std::uint64_t next() {
    state_ += 0x9e3779b97f4a7c15;
    std::uint64_t bits = state_;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  // From `low` up to `high`.
  double uniform(double low, double high) {
    return low + (high - low) * (static_cast<double>(next() >> 11) * 0x1p-53);
  }

  // From 0 to `count` - 1.
  int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

  bool chance(double probability) { return uniform(0, 1) < probability; }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (auto left = static_cast<int>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

  void fields(Fields& state) { state.bits("random", state_); }

 private:
  std::uint64_t state_;
};

}  // namespace broadside
