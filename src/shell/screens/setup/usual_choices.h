// What a new game starts from, until the player chooses otherwise.
#pragma once

#include "shell/app.h"

namespace broadside::shell {

// The mode that the player last played `kind` in, or else the one for a new player.
const Mode& usual_mode(App& app, const GameKind& kind);
// Those that the player last chose, and those that suit the screen.
Options usual_options(App& app, const GameKind& kind, const Mode& mode);
// The first entry of the catalog or, for study, the deck that was used last.
Origin usual_origin(App& app, const GameKind& kind, const Mode& mode);

}  // namespace broadside::shell
