// A level being drawn on, with the tool and brush in hand. Pointers and keys make the same strokes.
#pragma once

#include <optional>

#include "editors/levels/grid_edits.h"

namespace broadside::editors {

class Easel {
 public:
  enum class Tool { brush, fill, eraser, move, pick };

  const Level& level() const { return level_; }
  // Ends any stroke, and lets go of the selection.
  void load(Level level);

  Tool tool() const { return tool_; }
  void take_tool(Tool tool);
  const Brush& brush() const { return brush_; }
  // It leaves a tool that does not paint.
  void take_brush(Brush brush);

  // A brush that only taps a cell which has its symbol already takes that away again,
  // unless it is the second half of a double tap, which changes nothing.
  void press(Cell cell, bool is_second_tap = false);
  void drag(Cell cell);
  void lift();
  bool is_stroking() const { return stroke_.has_value(); }

  const std::optional<Block>& selection() const { return selection_; }
  void select_all() { selection_ = bricks_within(level_, {}); }
  // Both act on the selection, or else on everything.
  void flip_selection() { flip(level_, selection_.value_or(Block{})); }
  void clear_selection();
  void mirror_left() { mirror_left_half(level_); }

  bool mirrors = false;      // painting also paints the cell opposite
  bool leaves_copy = false;  // when a selection is moved

 private:
  struct Stroke {
    Cell start;
    Cell latest;
    Level before;
    std::optional<Block> carried;  // where the selection was, if it is being moved
    bool has_moved = false;
    bool is_second_tap = false;
  };

  void paint_cells(const std::vector<Cell>& cells, char symbol);
  void pick_up(Cell cell);

  Level level_ = empty_level();
  Tool tool_ = Tool::brush;
  Brush brush_{Brush::Layer::bricks, 'd'};
  std::optional<Stroke> stroke_;
  std::optional<Block> selection_;
};

}  // namespace broadside::editors
