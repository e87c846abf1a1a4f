// Guessing what a misspelt name was meant to be.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace broadside::shell {

// The one of `names` that is nearest to `typed`, whatever its case and whatever parts its words.
// Empty if none is near.
std::string nearest_name(std::string_view typed, const std::vector<std::string>& names);

}  // namespace broadside::shell
