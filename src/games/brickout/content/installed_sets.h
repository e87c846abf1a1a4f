// Finding the level sets on this machine: the player's own and LBreakout's.
#pragma once

#include "game/game_kind.h"

namespace broadside::brickout {

inline constexpr std::size_t kMaxLevelSetBytes = std::size_t{8} << 20;

Content level_set_content(std::string_view bytes);
Content level_set_content(const File& file, const Reading& reading, Unicode& unicode);

// The player's own and then the rest, each in order of name. Where two folders hold one name, the
// first wins.
std::vector<CatalogEntry> find_installed_sets(Host& host);

}  // namespace broadside::brickout
