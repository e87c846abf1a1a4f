#include "court/rules/wall.h"

namespace broadside::court {

Wall::Wall(std::vector<Brick> bricks) : bricks_(std::move(bricks)) {
  std::vector<Rect> boxes;
  boxes.reserve(bricks_.size());
  for (const Brick& brick : bricks_) {
    boxes.push_back(brick.box);
    if (brick.remains()) ++remaining_;
    if (!brick.stands()) continue;
    GridCells(brick.box).for_each([&](int row, int column) { standing_.set(row, column, true); });
  }
  grid_ = std::make_shared<const BroadPhase>(boxes);
}

bool Wall::has_standing_in(const Rect& area, const GridCells& cells) const {
  for (int row = cells.first_row; row <= cells.last_row; ++row) {
    for (const int index : grid_->in_row(row, cells.first_column, cells.last_column)) {
      if (bricks_[index].stands() && bricks_[index].box.intersects(area)) return true;
    }
  }
  return false;
}

void Wall::mark_cells_under(const Rect& box) {
  GridCells(box).for_each([&](int row, int column) {
    const auto near = grid_->in_row(row, column, column);
    const auto stands = [&](int index) { return bricks_[index].stands(); };
    standing_.set(row, column, std::any_of(near.begin(), near.end(), stands));
  });
}

std::vector<int> Wall::cells_in(const Rect& area) const {
  std::vector<int> cells;
  find_cells_in(area, cells);
  return cells;
}

void Wall::find_cells_in(const Rect& area, std::vector<int>& cells) const {
  cells.clear();
  grid_->for_each_near(area, [&](int index) {
    if (bricks_[index].box.intersects(area)) cells.push_back(index);
  });
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
}

void Wall::fields(Fields& state) {
  std::string digits;
  for (const Brick& brick : bricks_) digits += static_cast<char>('0' + brick.hits);
  state.text("bricks", digits);
  if (!state.is_loading()) return;
  state.require(digits.size() == bricks_.size(), "\"bricks\" must have a digit for each brick");
  for (int index = 0; index < size(); ++index) {
    const int hits = digits[index] - '0';
    state.require(hits >= 0 && hits <= bricks_[index].kind->most_hits(),
                  "\"bricks\" gives a brick more hits than it can have");
    alter(index, [&](Brick& brick) { brick.hits = hits; });
  }
}

}  // namespace broadside::court
