// What the tools do to a level's cells.
#pragma once

#include <optional>
#include <vector>

#include "editors/levels/level_page.h"
#include "games/brickout/content/grid.h"

namespace broadside::editors {

// From 0, at the top left.
struct Cell {
  int column = 0;
  int row = 0;

  static Cell at(int index) { return {index % brickout::kColumns, index / brickout::kColumns}; }
  int index() const { return row * brickout::kColumns + column; }
  Cell mirrored() const { return {brickout::kColumns - 1 - column, row}; }
  bool is_on_grid() const {
    return column >= 0 && column < brickout::kColumns && row >= 0 && row < brickout::kRows;
  }
  bool operator==(const Cell&) const = default;
};

// A rectangle of cells, with both of these in it.
struct Block {
  Cell first;
  Cell last{brickout::kColumns - 1, brickout::kRows - 1};

  static Block spanning(Cell one, Cell other);
  bool holds(Cell cell) const;
  std::vector<Cell> cells() const;
  // As far as the grid allows.
  Block moved(int across, int down) const;
};

struct Brush {
  enum class Layer { bricks, bonuses };

  Layer layer = Layer::bricks;
  char symbol = '.';  // which erases

  bool operator==(const Brush&) const = default;
};

char symbol_at(const Level& level, Brush::Layer layer, Cell cell);
// Whether it has a brick that can break, and so can drop a bonus.
bool can_hold_bonus(const Level& level, Cell cell);

// A bonus stays only where it can drop, so it goes with its brick.
void paint(Level& level, Cell cell, Brush brush);
// The cells that are like `from` and joined to it by their sides.
std::vector<Cell> region_at(const Level& level, Brush::Layer layer, Cell from);
// With no gaps, both ends included.
std::vector<Cell> line_between(Cell from, Cell to);

// The least part of `block` that has all of its bricks; nothing if it has none.
std::optional<Block> bricks_within(const Level& level, const Block& block);
// Puts the bricks of `from` in `to`, which is of its size. Its empty cells cover nothing.
Level with_block_moved(Level level, const Block& from, const Block& to, bool leaves_copy);
void clear(Level& level, const Block& block);
// Left for right.
void flip(Level& level, const Block& block);
// The right half becomes the left half's reflection.
void mirror_left_half(Level& level);

}  // namespace broadside::editors
