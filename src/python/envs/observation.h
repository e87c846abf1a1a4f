// An observation is a row of numbers from -1 to 1. One listing of its parts serves both to fill it
// in and to describe it, so that the two cannot disagree:
//
//   out.row("ball", "x y", std::array{across(ball.x), down(ball.y)});
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "core/geometry.h"

namespace broadside::python {

constexpr double across(double x) {
  return x * (2 / kField.width) - 1;
}
constexpr double down(double y) {
  return y * (2 / kField.height) - 1;
}
// Of a distance either way, so that a circle stays round.
constexpr double extent(double units) {
  return units * (1 / kField.width);
}
constexpr double speed(double units_a_tick) {
  return units_a_tick * 0.1;
}
constexpr double yes_if(bool holds) {
  return holds ? 1 : 0;
}
// For a count with no useful limit: 0 at none, a half at `usual`, and never 1.
constexpr double amount(double count, double usual) {
  return count / (count + usual);
}

struct Part {
  std::string name;
  std::string columns;  // their names, with spaces between
  int rows = 0;         // 0 for one that is no table
};

class PartLister {
 public:
  template <std::size_t N>
  void row(const char* name, const char* columns, const std::array<double, N>& /*values*/) {
    parts.push_back({name, columns});
    size += N;
  }
  template <class Items, class Row>
  void table(const char* name, const char* columns, int rows, const Items& items, Row row) {
    parts.push_back({name, columns, rows});
    size += rows * std::tuple_size_v<decltype(row(*std::begin(items)))>;
  }

  std::vector<Part> parts;
  std::size_t size = 0;
};

class NumberWriter {
 public:
  explicit NumberWriter(float* start) : at_(start) {}

  template <std::size_t N>
  void row(const char* /*name*/, const char* /*columns*/, const std::array<double, N>& values) {
    put(values);
  }
  // `row(item)` gives each row. Rows that are left over are zeros, and items beyond them unseen.
  template <class Items, class Row>
  void table(const char* /*name*/, const char* /*columns*/, int rows, const Items& items, Row row) {
    float* const end = at_ + rows * std::tuple_size_v<decltype(row(*std::begin(items)))>;
    for (const auto& item : items) {
      if (at_ == end) break;
      put(row(item));
    }
    std::fill(at_, end, 0.0F);
    at_ = end;
  }

 private:
  template <std::size_t N>
  [[gnu::always_inline]] void put(const std::array<double, N>& values) {
#pragma GCC unroll 8
    for (const double value : values) {
      const auto narrow = static_cast<float>(value);
      *at_++ = std::abs(narrow) <= 1 ? narrow : std::copysign(1.0F, narrow);
    }
  }

  float* at_;
};

}  // namespace broadside::python
