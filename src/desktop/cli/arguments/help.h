// The wording and layout of --help.
#pragma once

#include <CLI/CLI.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/game_kind.h"

namespace broadside::desktop {

// The name that help gives a source's noun or flag. Where the screens have another word than the
// first release had, it is theirs, and both are accepted.
std::string leading_name(std::string_view name);

// "a", "a or b", "a, b or c", with `last_joint` as the "or".
std::string in_words(const std::vector<std::string_view>& names, std::string_view last_joint);

// Whether its values are too many to list, and so are given as "1 to 99".
bool is_a_range(const Option& option);
// An option's help, with its default and the rules that take it, among the command's `modes`.
std::string help_for(const Option& option, std::span<const Mode> modes);

// Wraps the help of `app` and of each command under it, and gives each its own examples. Call it
// once all the commands have been added.
void lay_out_help(CLI::App& app);

}  // namespace broadside::desktop
