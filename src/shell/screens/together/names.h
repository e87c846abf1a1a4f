// The names that players give themselves.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "profile/settings.h"

namespace broadside::shell {

inline constexpr int kLongestName = 24;  // in code points

// What a box keeps of what is typed in it, and the sentence that says so.
std::string within_name_limit(std::string_view typed);
std::string describe_name_limit();

// On one line, trimmed, and within the limit.
std::string tidy_name(std::string_view typed);

// "Player 1". `player` counts from 0.
std::string unnamed_player(int player);

// Each is tidy and unlike the others: an empty one becomes "Player 3", and a second Ann "Ann 2".
std::vector<std::string> distinct_names(const std::vector<std::string>& typed);

// Those that the settings remember, each once.
std::vector<std::string> known_names(const Settings& settings);

}  // namespace broadside::shell
