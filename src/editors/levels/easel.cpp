#include "editors/levels/easel.h"

#include <utility>

namespace broadside::editors {

void Easel::load(Level level) {
  level_ = std::move(level);
  stroke_.reset();
  selection_.reset();
}

void Easel::take_tool(Tool tool) {
  tool_ = tool;
  if (tool != Tool::move) selection_.reset();
}

void Easel::take_brush(Brush brush) {
  brush_ = brush;
  if (tool_ != Tool::fill) take_tool(Tool::brush);
}

void Easel::press(Cell cell, bool is_second_tap) {
  stroke_ = Stroke{.start = cell, .latest = cell, .before = level_, .is_second_tap = is_second_tap};
  switch (tool_) {
    case Tool::brush:
      return paint_cells({cell}, brush_.symbol);
    case Tool::eraser:
      return paint_cells({cell}, '.');
    case Tool::fill:
      return paint_cells(region_at(level_, brush_.layer, cell), brush_.symbol);
    case Tool::move:
      if (selection_ && selection_->holds(cell)) stroke_->carried = selection_;
      if (!stroke_->carried) selection_ = Block{cell, cell};
      return;
    case Tool::pick:
      stroke_.reset();
      return pick_up(cell);
  }
}

void Easel::drag(Cell cell) {
  if (!stroke_ || cell == stroke_->latest) return;
  stroke_->has_moved = true;
  const Cell from = std::exchange(stroke_->latest, cell);
  if (tool_ == Tool::brush || tool_ == Tool::eraser) {
    paint_cells(line_between(from, cell), tool_ == Tool::brush ? brush_.symbol : '.');
  } else if (const std::optional<Block>& carried = stroke_->carried) {
    const Cell start = stroke_->start;
    selection_ = carried->moved(cell.column - start.column, cell.row - start.row);
    level_ = with_block_moved(stroke_->before, *carried, *selection_, leaves_copy);
  } else if (tool_ == Tool::move) {
    selection_ = Block::spanning(stroke_->start, cell);
  }
}

void Easel::lift() {
  const std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt);
  if (!stroke) return;
  const bool had_it = symbol_at(stroke->before, brush_.layer, stroke->start) == brush_.symbol;
  if (tool_ == Tool::brush && !stroke->has_moved) {
    if (stroke->is_second_tap) {
      level_ = stroke->before;
    } else if (had_it) {
      paint_cells({stroke->start}, '.');
    }
  }
  if (!selection_) return;
  const bool lets_go = stroke->carried && !stroke->has_moved;
  selection_ = lets_go ? std::nullopt : bricks_within(level_, *selection_);
}

void Easel::clear_selection() {
  clear(level_, selection_.value_or(Block{}));
  selection_.reset();
}

void Easel::paint_cells(const std::vector<Cell>& cells, char symbol) {
  for (const Cell cell : cells) {
    paint(level_, cell, {brush_.layer, symbol});
    if (mirrors) paint(level_, cell.mirrored(), {brush_.layer, symbol});
  }
}

// From the layer in hand if the cell has something there, and else its brick.
void Easel::pick_up(Cell cell) {
  for (const Brush::Layer layer : {brush_.layer, Brush::Layer::bricks}) {
    const char symbol = symbol_at(level_, layer, cell);
    if (symbol != '.') return take_brush({layer, symbol});
  }
}

}  // namespace broadside::editors
