// A grid over the field that says which boxes may be near an area, so the rest are never swept.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.h"

namespace broadside::court {

// The grid's cells that an area touches.
struct GridCells {
  static constexpr int kColumns = 32;
  static constexpr int kRows = 24;
  static constexpr double kCellsPerUnit = kColumns / kField.width;

  explicit GridCells(const Rect& area)
      : first_column(cell_at(area.left, kColumns)),
        last_column(cell_at(area.right(), kColumns)),
        first_row(cell_at(area.top, kRows)),
        last_row(cell_at(area.bottom(), kRows)) {}

  static int cell_at(double at, int count) {
    return std::min(std::max(static_cast<int>(at * kCellsPerUnit), 0), count - 1);
  }

  // Calls `visit(row, column)`.
  template <class Visit>
  void for_each(Visit visit) const {
    for (int row = first_row; row <= last_row; ++row) {
      for (int column = first_column; column <= last_column; ++column) visit(row, column);
    }
  }

  int first_column, last_column, first_row, last_row;
};

// A mark on or off for each cell.
class MarkedCells {
 public:
  void set(int row, int column, bool is_marked) {
    rows_[row] = (rows_[row] & ~(1U << column)) | (is_marked ? 1U << column : 0);
  }
  bool has_any_of(const GridCells& cells) const {
    std::uint32_t marks = rows_[cells.first_row] | rows_[cells.last_row];
    for (int row = cells.first_row + 1; row < cells.last_row; ++row) marks |= rows_[row];
    return (marks & (~0U << cells.first_column) & (~0U >> (31 - cells.last_column))) != 0;
  }

 private:
  static_assert(GridCells::kColumns == 32);
  std::array<std::uint32_t, GridCells::kRows> rows_{};
};

class BroadPhase {
 public:
  explicit BroadPhase(std::span<const Rect> boxes);

  // Calls `visit(index)` for each box that shares a cell with `area`: once per shared cell, so
  // perhaps more than once, and always in the same order.
  template <class Visit>
  void for_each_near(const Rect& area, Visit visit) const {
    if (!area.intersects(extent_)) return;
    const GridCells cells(area);
    for (int row = cells.first_row; row <= cells.last_row; ++row) {
      for (const int index : in_row(row, cells.first_column, cells.last_column)) visit(index);
    }
  }

  // The boxes of each of these cells in turn.
  std::span<const std::uint16_t> in_row(int row, int first_column, int last_column) const {
    const int first = starts_[row * GridCells::kColumns + first_column];
    const int end = starts_[row * GridCells::kColumns + last_column + 1];
    return {indices_.data() + first, static_cast<std::size_t>(end - first)};
  }

 private:
  Rect extent_{-1000, -1000, 0, 0};
  std::vector<int> starts_;  // where each cell's boxes begin in `indices_`, row after row
  std::vector<std::uint16_t> indices_;
};

}  // namespace broadside::court
