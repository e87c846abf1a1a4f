// Level sets in the LBreakout format, read more leniently than LBreakout reads them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/brickout/content/level.h"

namespace broadside::brickout {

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

}  // namespace broadside::brickout
