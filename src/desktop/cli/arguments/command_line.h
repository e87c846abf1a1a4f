// Parsing the command line, whose commands and options are built from the list of games.
#pragma once

#include <optional>

#include "desktop/cli/arguments/command.h"

namespace broadside::desktop {

// Nothing if it has answered --help or --version itself. Throws a UsageError.
std::optional<Command> parse_command_line(const Games& games, const editors::Editors& editors,
                                          int argc, const char* const* argv);

}  // namespace broadside::desktop
