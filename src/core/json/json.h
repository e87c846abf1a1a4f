// Parsing and printing JSON. The library's own header is slow to compile, so few files include it.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace broadside {

using Json = nlohmann::ordered_json;

// Throws an Error for broken JSON, and for any that nests deeper than `max_depth`. A format that
// counts its depth in its own way says so in `too_deep`.
Json parse_json(std::string_view text, int max_depth = 16, std::string_view too_deep = {});
// On one line. Bytes that are not UTF-8 become U+FFFD, and control characters are escaped.
std::string print_json(const Json& json);

}  // namespace broadside
