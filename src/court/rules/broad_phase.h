// A grid over the field that says which boxes may be near an area, so the rest are never swept.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.h"

namespace broadside {

class BroadPhase {
 public:
  BroadPhase() = default;
  explicit BroadPhase(std::span<const Rect> boxes);

  // Calls `visit(index)` for each box that shares a cell with `area`: once per shared cell, so
  // perhaps more than once, and always in the same order.
  template <class Visit>
  void for_each_near(const Rect& area, Visit visit) const {
    if (!area.intersects(extent_)) return;
    const Cells cells = cells_under(area);
    for (int row = cells.first_row; row <= cells.last_row; ++row) {
      const int end = starts_[row * kColumns + cells.last_column + 1];
      for (int at = starts_[row * kColumns + cells.first_column]; at < end; ++at) {
        visit(indices_[at]);
      }
    }
  }

 private:
  static constexpr int kColumns = 32;
  static constexpr int kRows = 24;
  static constexpr double kCellsPerUnit = kColumns / kField.width;

  struct Cells {
    int first_column, last_column, first_row, last_row;
  };

  static Cells cells_under(const Rect& area) {
    const auto cell = [](double at, int count) {
      return std::clamp(static_cast<int>(at * kCellsPerUnit), 0, count - 1);
    };
    return {cell(area.left, kColumns), cell(area.right(), kColumns), cell(area.top, kRows),
            cell(area.bottom(), kRows)};
  }

  Rect extent_{-1000, -1000, 0, 0};
  std::vector<int> starts_;  // where each cell's boxes begin in `indices_`, row after row
  std::vector<std::uint16_t> indices_;
};

}  // namespace broadside
