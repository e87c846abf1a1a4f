// Reading a file that the command line names, for a game in the window.
#pragma once

#include <optional>

#include "desktop/cli/app_window.h"

namespace broadside::desktop {

// A file that is slow to read gets its window early, to show the progress. Nothing if the player
// cancels.
std::optional<ReadResult> read_for_window(AppWindow& window, const GameKind& kind,
                                          const shell::Origin& origin);

// As Open a file does in the launcher, but a bad file is refused before any window opens.
void set_up_file(AppWindow& window, const Games& games, const Profile& profile, File file);

}  // namespace broadside::desktop
