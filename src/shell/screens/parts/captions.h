// The lines that tell of a game, and of how far a player has come in it.
#pragma once

#include <map>
#include <string>

#include "profile/saved/recording_label.h"

namespace broadside::shell {

// "3 of 24 levels clear · 7 stars", from the stars on each cleared level.
std::string describe_progress(const GameKind& kind, const std::map<int, int>& cleared, int levels);

// A content's stored title. A built-in one is translated, and a player's own is not.
std::string describe_title(const std::string& title);

// What sets a table of best scores apart, from Score::variant: "Paddles: 2 · At 0.5× speed".
std::string describe_variant(const GameKind& kind, std::string_view variant);

// What a variant gives for that option; empty if it does not name it.
std::string_view value_in_variant(std::string_view variant, std::string_view option);
// "1,234 points", or "9 clicks".
std::string describe_result(const GameKind& kind, std::int64_t result);

// "Challenge: beat 1,234 points". The match must be a challenge.
std::string describe_challenge(const Match& match);

// "notes.txt · Page 2 of 9".
std::string describe_place(const GameKind& kind, const RecordingLabel& label);

std::string describe_controls(const GameKind& kind, const Hand& hand);

// A mode's or an option's stored name, to be read: "very-easy" as "Very easy".
std::string as_words(std::string name);

// Facts that each stand alone, with a dot between them. Empty ones are left out.
std::string dotted(std::initializer_list<std::string> facts);

}  // namespace broadside::shell
