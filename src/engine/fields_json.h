// Fields as JSON. The JSON library's own header is slow to compile, so few files include it.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "engine/fields.h"

namespace broadside {

using Json = nlohmann::ordered_json;

// Throws an Error for broken JSON, and for any that nests deeper than `max_depth`. A format that
// counts its depth in its own way says so in `too_deep`.
Json parse_json(std::string_view text, int max_depth = 16, std::string_view too_deep = {});
// On one line. Bytes that are not UTF-8 become U+FFFD.
std::string print_json(const Json& json);

Json save_fields(const FieldListing& listing);
void load_fields(const Json& json, const FieldListing& listing);

// The same, straight to and from one line of text.
std::string print_fields(const FieldListing& listing);
void parse_fields(std::string_view text, const FieldListing& listing);

}  // namespace broadside
