// The groups of options that commands share. Each function adds its group to `app`, and parsing
// then checks each value and stores it in `command`.
#pragma once

#include <CLI/CLI.hpp>

#include "desktop/cli/arguments/command.h"

namespace broadside::desktop {

// What is played: the content, the rules and their options, the level and the seed.
void add_game_options(CLI::App& app, Command& command, const GameKind& kind);
// Who plays, and where it is recorded.
void add_playing_options(CLI::App& app, Command& command);
// How it is shown, in a window or headless. These include the window's options.
void add_viewing_options(CLI::App& app, Command& command, bool is_themed);
void add_window_options(CLI::App& app, Command& command);
// How a file is decoded.
void add_reading_options(CLI::App& app, Command& command, const Source& source);
// Those, and all else that shapes what `mode` makes of a file.
void add_content_options(CLI::App& app, Command& command, const GameKind& kind, const Mode& mode);
// Where a link leads.
void add_link_options(CLI::App& app, Command& command);

}  // namespace broadside::desktop
