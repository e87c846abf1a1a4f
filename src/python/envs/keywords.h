// From Python's keywords, which are the command line's options, to a game.
#pragma once

#include <string_view>

#include "replay/match.h"

namespace broadside::python {

const Games& games();

// Names and values are as the command line has them, and "text" is a text itself. Throws a
// UsageError for a keyword that the game lacks, and an Error for a bad value or file.
Match start_by_keywords(std::string_view game, Options keywords);

}  // namespace broadside::python
