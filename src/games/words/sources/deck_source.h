// Where the study mode's decks come from.
#pragma once

#include "game/game_kind.h"

namespace broadside::words {

// Its Content::text is a stored deck. For a table, Content::shaped_by has "columns", such as "1,2"
// and before any reversal, and "heading", which is "yes" or "no".
Source deck_source();

}  // namespace broadside::words
