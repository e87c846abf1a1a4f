// What a new game starts from, until the player chooses otherwise.
#pragma once

#include "shell/app.h"

namespace broadside::shell {

// The mode that the player last played `kind` in. Before any game it is study, if they have brought
// a deck, or else the one for a new player.
const Mode& usual_mode(const Games& games, const Profile& profile, const GameKind& kind);
// The one that a file opens in. `chosen` is the mode that is being set up, if any is.
const Mode& mode_for_file(const Games& games, const Profile& profile, const GameKind& kind,
                          const File& file, const Mode* chosen = nullptr);
// Those that the player last chose, and those that suit the screen.
Options usual_options(App& app, const GameKind& kind, const Mode& mode);
// The player's own_book() or, for study, the deck that was used last. Or else the first entry of
// the catalog.
Origin usual_origin(App& app, const GameKind& kind, const Mode& mode);

}  // namespace broadside::shell
