// Where the texts of the classic, arcade and run modes come from.
#pragma once

#include "game/game_kind.h"

namespace broadside::words {

// Its Content::text is in one of the forms of content/stored_form.h.
Source text_source();

}  // namespace broadside::words
