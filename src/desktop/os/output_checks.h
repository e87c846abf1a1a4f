// Checks on a path that the user has named for output. Each throws an Error that names the path.
#pragma once

#include <string>
#include <string_view>

#include "desktop/os/disk.h"
#include "game/game_kind.h"

namespace broadside::desktop {

// The folder that `path` would be in must exist.
void require_folder_of(const std::string& path, Disk& disk);
// A recording may replace another that this version can open, and no other file. `option` is what
// named the path.
void require_recordable(const std::string& path, std::string_view option, const Games& games,
                        Disk& disk);

}  // namespace broadside::desktop
