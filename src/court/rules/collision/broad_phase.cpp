#include "court/rules/collision/broad_phase.h"

#include <numeric>

namespace broadside::court {

// A counting sort by cell: first where each cell's boxes end, then the boxes from the last back.
BroadPhase::BroadPhase(std::span<const Rect> boxes)
    : starts_(GridCells::kColumns * GridCells::kRows + 1) {
  const auto for_each_cell = [](const Rect& box, auto visit) {
    GridCells(box).for_each(
        [&](int row, int column) { visit(row * GridCells::kColumns + column); });
  };
  if (!boxes.empty()) extent_ = boxes.front();
  for (const Rect& box : boxes) {
    extent_ = extent_.joined(box);
    for_each_cell(box, [&](int cell) { ++starts_[cell]; });
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  indices_.resize(starts_.back());
  for (auto index = static_cast<std::uint16_t>(boxes.size()); index-- > 0;) {
    for_each_cell(boxes[index], [&](int cell) { indices_[--starts_[cell]] = index; });
  }
}

}  // namespace broadside::court
