// A level's grid, stretched over a box on the screen.
#pragma once

#include "draw/display_list.h"
#include "editors/levels/easel.h"

namespace broadside::editors {

struct LevelView {
  static constexpr double kAspect = 2.0 * brickout::kColumns / brickout::kRows;  // as in play

  Rect box;

  Rect place_of(Cell cell) const;
  Rect place_of(const Block& block) const {
    return place_of(block.first).joined(place_of(block.last));
  }
  Cell cell_nearest(Vec point) const;

  void draw_thumbnail(DisplayList& list, const Level& level) const;
  // With its grid, its bonuses, the selection, and a cross on each of the `sealed` cells.
  void draw_easel(DisplayList& list, const Easel& easel, const std::vector<int>& sealed) const;
  // With lines along its row and column if a finger hides it.
  void draw_cursor(DisplayList& list, const Easel& easel, Cell cell, bool is_under_finger) const;
};

}  // namespace broadside::editors
