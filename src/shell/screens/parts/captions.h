// The lines that tell how far a player has come.
#pragma once

#include <map>
#include <string>

#include "profile/recording_label.h"

namespace broadside::shell {

// "3 of 24 levels, 7 stars", from the stars on each cleared level.
std::string describe_progress(const GameKind& kind, const std::map<int, int>& cleared, int levels);
// "Challenge: beat 1,234 points". The match must be a challenge.
std::string describe_challenge(const Match& match);
// "Page 2 of 9, notes.txt".
std::string describe_place(const GameKind& kind, const RecordingLabel& label);

}  // namespace broadside::shell
