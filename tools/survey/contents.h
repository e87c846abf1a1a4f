// What the surveys play on: the level sets in a folder, and the content that comes with a game.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/game_kind.h"
#include "games/brickout/content/level_set.h"

namespace broadside::survey {

struct LevelsOfSet {
  std::string name;
  std::vector<brickout::Level> levels;
};

// In order of name. Throws an Error if there are none.
std::vector<LevelsOfSet> read_sets(const std::string& folder);

// For that mode: every text or deck of a game of prose, or else the first of the game's catalog.
std::vector<Content> bundled_contents(const GameKind& kind, std::string_view mode);

}  // namespace broadside::survey
