// From what the player asked for to a game's content.
#pragma once

#include <string>

#include "game/game_kind.h"

namespace broadside {

// Every Error and warning names the file.
Content read_content(const GameKind& kind, const File& file, const Reading& reading, Host& host);

std::vector<CatalogEntry> catalog_of(const GameKind& kind, std::string_view mode, Host& host);
Content open_entry(const CatalogEntry& entry, const Reading& reading);

// The file at the path `source` if there is one, else the catalog's entry of that name. An empty
// `source` gives the default entry, which for prose is picked by `seed`.
Content find_content(const GameKind& kind, std::string_view mode, const std::string& source,
                     const Reading& reading, std::uint64_t seed, Host& host);

// The default entry of `mode`, read as a new game's would be.
Content default_content(const GameKind& kind, std::string_view mode, std::uint64_t seed,
                        Host& host);

// The game that recognises `file`, else the one that takes any text.
const GameKind& game_for(const Games& games, const File& file);

}  // namespace broadside
