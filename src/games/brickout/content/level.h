// One level as its two grids of symbols, and what can be read off them.
#pragma once

#include <string>
#include <string_view>

#include "court/rules/wall.h"

namespace broadside::brickout {

struct Level {
  std::string author;
  std::string title;
  // Both are kRows rows of kColumns symbols, with '.' for nothing.
  std::string bricks;
  std::string bonuses;

  bool operator==(const Level&) const = default;
};

// 0 for an empty cell, a wall or steel.
int hits_to_break(char symbol);
// 0 for a level with nothing to break.
int hits_to_clear(const Level& level);

// How many of the level's bricks have one of these symbols.
int count_bricks(const Level& level, std::string_view symbols);
// The same for its bonuses, counting only those in bricks that must be broken.
int count_bonuses(const Level& level, std::string_view symbols);

// Every cell, empty ones too, and one more row beneath for bricks to grow into.
court::Wall wall_of(const Level& level);

}  // namespace broadside::brickout
