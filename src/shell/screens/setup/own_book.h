// Going back to the book that the player is in the middle of.
#pragma once

#include <optional>

#include "profile/saved/saved_games.h"
#include "shell/app.h"

namespace broadside::shell {

struct OwnBook {
  Origin origin;
  Content content;  // cut as it was last played
};

// The text that they played last, if it is not finished and did not come with the game. It must be
// on the shelf, or past its first page. Nothing for a `mode` that plays no texts.
std::optional<OwnBook> own_book(App& app, const GameKind& kind, const Mode& mode);

// Starts a game like one that was lost or given up, on the page where that ended.
void play_last_page_again(App& app, const SavedGame& game);

}  // namespace broadside::shell
