// Level sets in the LBreakout format, read more kindly than that game reads them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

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

struct LevelSet {
  std::vector<Level> levels;  // at least one
  std::vector<std::string> warnings;
};

// An author or a title, as it reads back from a file.
std::string tidy_heading(std::string_view line);

// Throws an Error that names the line of a broken block: a level is never dropped silently.
LevelSet read_level_set(std::string_view bytes);
// The same for a game that starts at level `first`, which the set must have.
std::vector<Level> read_levels_to_play(std::string_view bytes, int first);
// As the clean file that reads back to the same levels.
std::string write_level_set(const std::vector<Level>& levels);
// Whether `bytes` begin like a level set.
bool looks_like_level_set(std::string_view bytes);

// Every cell, empty ones too, and one more row beneath for bricks to grow into.
court::Wall wall_of(const Level& level);

}  // namespace broadside::brickout
