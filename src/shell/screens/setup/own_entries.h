// What a player has brought or been sent, which a picker lists before the catalog.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "shell/app.h"

namespace broadside::shell {

struct OwnEntry {
  CatalogEntry entry;      // with no name
  std::string shelf_path;  // empty if only a saved game holds it
};

// The shelf, and then what was played lately and is neither there nor in `catalog`, such as a
// friend's challenge. A saved game does not bring back one of the `removed_titles`.
std::vector<OwnEntry> list_own_entries(App& app, const GameKind& kind, const std::string& mode,
                                       const std::vector<CatalogEntry>& catalog,
                                       const std::set<std::string>& removed_titles);

}  // namespace broadside::shell
