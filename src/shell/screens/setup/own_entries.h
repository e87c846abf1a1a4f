// What a player has brought or been sent, which a picker lists before the catalog.
#pragma once

#include <ctime>
#include <set>
#include <string>
#include <vector>

#include "shell/app.h"

namespace broadside::shell {

struct OwnEntry {
  CatalogEntry entry;      // with no name
  std::string shelf_path;  // empty if only a saved game holds it
  std::time_t time = 0;    // when it was last brought or played
  bool is_sent = false;    // it came by a link or a saved page
};

// The shelf, and then what was played lately and is neither there nor in `catalog`. What a friend
// sent is compared by its content, since titles clash. Anything else is compared by its title, so
// that no earlier version of a file comes back, nor one of the `removed_titles`.
std::vector<OwnEntry> list_own_entries(App& app, const GameKind& kind, const std::string& mode,
                                       const std::vector<CatalogEntry>& catalog,
                                       const std::set<std::string>& removed_titles);

// "2026-12-25 09:30", as the language in use writes it.
std::string describe_time(const OwnEntry& own);

}  // namespace broadside::shell
