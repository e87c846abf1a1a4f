// Where a player has got to in a book, a level set or a voyage.
#pragma once

#include <optional>
#include <vector>

#include "profile/results/progress.h"
#include "profile/saved/saved_games.h"

namespace broadside {

struct Bookmark {
  int level = 1;                        // where a new game should start
  std::optional<SavedGame> unfinished;  // in a book, the game that was left there
};

// For two matches on one content, with different layouts: the level of `to` that holds the start
// of `level` in `from`.
int level_at_same_place(const Match& from, int level, const Match& to);

// In a book, the page on which the player last was, in any mode. Otherwise the first level that
// has not been cleared. Either way it is 1 again after the end.
Bookmark bookmark_in(const Match& match, const Games& games, const Profile& profile);

// What Continue chooses from, in the order of list_unfinished_games(). A book has one place, so
// only its latest game is here, and is so even if it was lost or given up after the first page.
std::vector<SavedGame> list_games_to_continue(const Games& games, const Profile& profile);

// The player's own latest game on a text, unless that finished the text. A daily run, whose text
// nobody chose, is passed over.
std::optional<SavedGame> latest_game_in_a_book(const GameKind& kind, const Games& games,
                                               const Profile& profile);

}  // namespace broadside
