// From what the player asked for to a game's content.
#pragma once

#include <optional>
#include <string>

#include "games/all_games.h"

namespace broadside {

// A file of a kind not yet known: no more of it is read than the game with the highest limit could
// take, unless it is a recording.
File read_any(const Games& games, const std::string& path, Host& host);

// Every Error and warning names the file.
Content read_content(const GameKind& kind, const File& file, const std::string& encoding,
                     Host& host);

std::vector<CatalogEntry> catalog_of(const GameKind& kind, Rules rules, Host& host);
Content open_entry(const CatalogEntry& entry);

// A file at the path `source` if there is one, else the offer of that name; or, for an empty
// `source`, the default offer. It has a seed if the offer fixes one.
struct Found {
  Content content;
  std::optional<std::uint64_t> seed;
};
Found find_content(const GameKind& kind, Rules rules, const std::string& source,
                   const std::string& encoding, std::uint64_t seed, Host& host);

}  // namespace broadside
