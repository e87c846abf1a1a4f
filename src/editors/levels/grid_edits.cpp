#include "editors/levels/grid_edits.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace broadside::editors {
namespace {

void copy_cell(const Level& source, Cell from, Level& level, Cell to) {
  level.bricks[to.index()] = source.bricks[from.index()];
  level.bonuses[to.index()] = source.bonuses[from.index()];
}

}  // namespace

Block Block::spanning(Cell one, Cell other) {
  return {{std::min(one.column, other.column), std::min(one.row, other.row)},
          {std::max(one.column, other.column), std::max(one.row, other.row)}};
}

bool Block::holds(Cell cell) const {
  return cell.column >= first.column && cell.column <= last.column && cell.row >= first.row &&
         cell.row <= last.row;
}

std::vector<Cell> Block::cells() const {
  std::vector<Cell> all;
  for (int row = first.row; row <= last.row; ++row) {
    for (int column = first.column; column <= last.column; ++column) all.push_back({column, row});
  }
  return all;
}

Block Block::moved(int across, int down) const {
  across = std::clamp(across, -first.column, brickout::kColumns - 1 - last.column);
  down = std::clamp(down, -first.row, brickout::kRows - 1 - last.row);
  return {{first.column + across, first.row + down}, {last.column + across, last.row + down}};
}

char symbol_at(const Level& level, Brush::Layer layer, Cell cell) {
  return (layer == Brush::Layer::bricks ? level.bricks : level.bonuses)[cell.index()];
}

bool can_hold_bonus(const Level& level, Cell cell) {
  const court::BrickKind* kind = court::brick_kind(level.bricks[cell.index()]);
  return kind != nullptr && kind->armour != court::Armour::steel;
}

void paint(Level& level, Cell cell, Brush brush) {
  (brush.layer == Brush::Layer::bricks ? level.bricks : level.bonuses)[cell.index()] = brush.symbol;
  if (!can_hold_bonus(level, cell)) level.bonuses[cell.index()] = '.';
}

std::vector<Cell> region_at(const Level& level, Brush::Layer layer, Cell from) {
  const auto is_alike = [&](Cell cell) {
    return level.bricks[cell.index()] == level.bricks[from.index()] &&
           symbol_at(level, layer, cell) == symbol_at(level, layer, from);
  };
  std::array<bool, brickout::kCells> is_taken{};
  is_taken[from.index()] = true;
  std::vector<Cell> region{from};
  for (std::size_t next = 0; next < region.size(); ++next) {
    const auto [column, row] = region[next];
    for (const Cell beside : {Cell{column - 1, row}, Cell{column + 1, row}, Cell{column, row - 1},
                              Cell{column, row + 1}}) {
      if (!beside.is_on_grid() || is_taken[beside.index()] || !is_alike(beside)) continue;
      is_taken[beside.index()] = true;
      region.push_back(beside);
    }
  }
  return region;
}

std::vector<Cell> line_between(Cell from, Cell to) {
  const int steps = std::max(std::abs(to.column - from.column), std::abs(to.row - from.row));
  std::vector<Cell> line{from};
  for (int step = 1; step <= steps; ++step) {
    const auto along = [&](double start, double end) {
      return static_cast<int>(std::lround(between(start, end, 1.0 * step / steps)));
    };
    line.push_back({along(from.column, to.column), along(from.row, to.row)});
  }
  return line;
}

std::optional<Block> bricks_within(const Level& level, const Block& block) {
  std::optional<Block> least;
  for (const Cell cell : block.cells()) {
    if (level.bricks[cell.index()] == '.') continue;
    const Block so_far = least.value_or(Block{cell, cell});
    least = {Block::spanning(so_far.first, cell).first, Block::spanning(so_far.last, cell).last};
  }
  return least;
}

Level with_block_moved(Level level, const Block& from, const Block& to, bool leaves_copy) {
  const Level source = level;
  if (!leaves_copy) clear(level, from);
  const std::vector<Cell> sources = from.cells();
  const std::vector<Cell> targets = to.cells();
  for (std::size_t at = 0; at < sources.size(); ++at) {
    const int index = sources[at].index();
    const bool is_empty = source.bricks[index] == '.' && source.bonuses[index] == '.';
    if (!is_empty) copy_cell(source, sources[at], level, targets[at]);
  }
  return level;
}

void clear(Level& level, const Block& block) {
  for (const Cell cell : block.cells()) paint(level, cell, {});
}

void flip(Level& level, const Block& block) {
  const Level source = level;
  for (const Cell cell : block.cells()) {
    copy_cell(source, {block.first.column + block.last.column - cell.column, cell.row}, level,
              cell);
  }
}

void mirror_left_half(Level& level) {
  for (const Cell cell : Block{{}, {brickout::kColumns / 2 - 1, brickout::kRows - 1}}.cells()) {
    copy_cell(level, cell, level, cell.mirrored());
  }
}

}  // namespace broadside::editors
