// What the player has brought: texts, level sets and scenes, kept until they remove them.
#pragma once

#include <string>
#include <vector>

#include "game/game_kind.h"
#include "profile/profile.h"

namespace broadside {

struct ShelfItem {
  std::string path;
  std::string title;
  std::int64_t changed = 0;  // milliseconds since 1970
  bool is_shared = false;    // it came by a link or a saved page
};

// The latest first. Only the first line of each file is read.
std::vector<ShelfItem> list_shelf(const Source& source, const Profile& profile);

// `content` was read from `file`, and one file has one place. Of two readings of it, the one that
// kept more stays, or of a table the later. Returns its path, which is empty after a failure. That
// is reported, not thrown.
std::string shelve(const Source& source, const File& file, const Content& content,
                   const Profile& profile, bool is_shared = false);

// With only its title and text. Throws an Error that names the file.
Content take_from_shelf(const ShelfItem& item, const Profile& profile);

}  // namespace broadside
