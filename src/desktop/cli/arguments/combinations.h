// What options imply, and which of them go together. Each function throws a UsageError for a
// combination that makes no sense.
#pragma once

#include "desktop/cli/arguments/command.h"

namespace broadside::desktop {

// Fills in what a parsed command implies, such as the rules that --daily or --levels needs.
void resolve_options(Command& command);
// The same for Verb::open, once the file has shown which game it is for.
void resolve_options_for(const GameKind& kind, Command& command);

// The mode that takes --columns and --reverse; null if the game has none.
const Mode* mode_with_columns(const GameKind& kind);

}  // namespace broadside::desktop
