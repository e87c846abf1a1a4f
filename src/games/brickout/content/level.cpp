#include "games/brickout/content/level.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "games/brickout/content/grid.h"

namespace broadside::brickout {
namespace {

bool is_among(char symbol, std::string_view symbols) {
  return symbols.find(symbol) != std::string_view::npos;
}

}  // namespace

int hits_to_break(char symbol) {
  const court::BrickKind* kind = symbol == '.' ? nullptr : court::brick_kind(symbol);
  return kind != nullptr && kind->armour == court::Armour::none ? kind->hits : 0;
}

int hits_to_clear(const Level& level) {
  int hits = 0;
  for (const char symbol : level.bricks) hits += hits_to_break(symbol);
  return hits;
}

int count_bricks(const Level& level, std::string_view symbols) {
  return static_cast<int>(std::count_if(level.bricks.begin(), level.bricks.end(),
                                        [&](char symbol) { return is_among(symbol, symbols); }));
}

int count_bonuses(const Level& level, std::string_view symbols) {
  int count = 0;
  for (std::size_t cell = 0; cell < level.bonuses.size(); ++cell) {
    if (is_among(level.bonuses[cell], symbols) && hits_to_break(level.bricks[cell]) > 0) ++count;
  }
  return count;
}

court::Wall wall_of(const Level& level) {
  std::vector<court::Brick> cells;
  for (int index = 0; index < kCells + kColumns; ++index) {
    const Rect box = cell_box(index % kColumns, index / kColumns);
    const bool is_in_grid = index < kCells;
    const court::BrickKind* kind = is_in_grid ? court::brick_kind(level.bricks[index]) : nullptr;
    cells.push_back(kind != nullptr ? court::Brick::of_kind(*kind, box)
                                    : court::Brick{.box = box, .hits = 0});
    if (is_in_grid) cells.back().bonus = court::bonus_for(level.bonuses[index]);
  }
  return court::Wall(std::move(cells));
}

}  // namespace broadside::brickout
