// From what the player asked for to a game's content.
#pragma once

#include <string>

#include "game/game_kind.h"

namespace broadside {

// Every Error and warning names the file.
Content read_content(const GameKind& kind, const File& file, const Reading& reading,
                     Decoders& decoders);

// The same for another thread, from which an Error cannot be thrown.
struct ReadResult {
  Content content;
  std::string failure;          // empty if all went well
  bool is_undecodable = false;  // another encoding may read it
};
ReadResult try_reading(const GameKind& kind, const File& file, const Reading& reading,
                       Decoders& decoders);

std::vector<CatalogEntry> catalog_of(const GameKind& kind, std::string_view mode, Host& host);
// What the menus offer: that catalog, after anything that comes with the language in use.
std::vector<CatalogEntry> offered_catalog(const GameKind& kind, std::string_view mode, Host& host);
// The first of those; blank if there is none.
CatalogEntry first_offered(const GameKind& kind, std::string_view mode, Host& host);
Content open_entry(const CatalogEntry& entry, const Reading& reading);

// The catalog's entry called `source`; nothing if that is a file's path. An empty `source` gives
// the default entry, which for prose is picked by `seed`, and is blank if there is no catalog.
std::optional<CatalogEntry> find_entry(const GameKind& kind, std::string_view mode,
                                       const std::string& source, std::uint64_t seed, Host& host);

// The default entry of `mode`, read as a new game's would be.
Content default_content(const GameKind& kind, std::string_view mode, std::uint64_t seed,
                        Host& host);

// The game that recognises `file`, else the one that takes any text.
const GameKind& game_for(const Games& games, const File& file);
// The mode whose own kind of content `file` looks like, going by its start. Null if there is none.
const Mode* mode_recognising(const GameKind& kind, const File& file);

}  // namespace broadside
