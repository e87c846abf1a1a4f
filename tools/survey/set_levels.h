// The levels of every set in a folder, and working through many of them on every core.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "games/brickout/content/level_set.h"

namespace broadside::survey {

struct LevelsOfSet {
  std::string name;
  std::vector<brickout::Level> levels;
};

// In order of name. Throws an Error if there are none.
std::vector<LevelsOfSet> read_sets(const std::string& folder);

// Calls `work(index)` for each index below `count`, and shows how far it has come.
void work_through(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace broadside::survey
