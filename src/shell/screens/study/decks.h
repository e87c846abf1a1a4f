// The decks that a player has at hand: on the shelf, or built in.
#pragma once

#include <optional>
#include <string>

#include "shell/screens/setup/open_content.h"

namespace broadside::shell {

// Null if the game has none that plays decks.
const Mode* study_mode(const GameKind& kind);

struct DueDeck {
  Origin origin;  // turned the way in which it was studied
  int due = 0;    // in all decks, and not only this one
};

// The deck with the most cards due; nothing if none has any.
std::optional<DueDeck> most_due_deck(App& app, const GameKind& kind);
// The deck that holds the card that was reviewed last, if one still does.
std::optional<Origin> latest_deck(App& app, const GameKind& kind);

// Opens the set-up of a deck over the launcher, or the pupil's screen for one that was shared.
// `origin` is an entry.
void set_up_deck(App& app, const GameKind& kind, const Origin& origin, const Options& options = {});
// For a deck that is already in its stored form.
Origin origin_of_deck(const Mode& mode, const Content& deck);

// The one that came onto the shelf last.
std::optional<Origin> newest_own_deck(App& app, const GameKind& kind);
// For one that came by a link or a saved page. It goes on the shelf, unless it is here already.
void set_up_shared_deck(App& app, const GameKind& kind, const Setup& setup);

}  // namespace broadside::shell
