// The lines that tell how far a player has come.
#pragma once

#include <map>
#include <string>

#include "replay/recording.h"

namespace broadside::shell {

// "3 of 24 levels, 7 stars", from the stars on each cleared level.
std::string describe_progress(const GameKind& kind, const std::map<int, int>& cleared, int levels);
// "Page 2 of 9, notes.txt".
std::string describe_place(const GameKind& kind, const RecordingLabel& label);

}  // namespace broadside::shell
