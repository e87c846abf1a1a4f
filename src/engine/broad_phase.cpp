#include "engine/broad_phase.h"

namespace broadside {

BroadPhase::BroadPhase(std::span<const Rect> boxes) {
  std::vector<std::vector<std::uint16_t>> in_cell(std::size_t{kColumns} * kRows);
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    extent_ = index == 0 ? boxes[index] : extent_.joined(boxes[index]);
    const Cells cells = cells_under(boxes[index]);
    for (int row = cells.first_row; row <= cells.last_row; ++row) {
      for (int column = cells.first_column; column <= cells.last_column; ++column) {
        in_cell[row * kColumns + column].push_back(static_cast<std::uint16_t>(index));
      }
    }
  }
  starts_.push_back(0);
  for (const auto& cell : in_cell) {
    indices_.insert(indices_.end(), cell.begin(), cell.end());
    starts_.push_back(static_cast<int>(indices_.size()));
  }
}

}  // namespace broadside
