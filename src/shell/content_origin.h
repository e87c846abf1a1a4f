// Where a game's content came from, so that it can be read again.
#pragma once

#include <memory>
#include <optional>

#include "game/game_kind.h"

namespace broadside::shell {

struct Origin {
  std::optional<CatalogEntry> entry;  // or else a file
  std::shared_ptr<const File> file;
  Reading reading;         // how it was last read
  bool is_shared = false;  // it came by a link or a saved page

  bool is_brought() const { return !entry || entry->name.empty(); }
};

}  // namespace broadside::shell
