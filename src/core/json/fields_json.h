// Saving fields as JSON, and loading them from it.
#pragma once

#include <string>
#include <string_view>

#include "core/fields.h"
#include "core/json/json.h"

namespace broadside {

Json save_fields(const FieldListing& listing);
void load_fields(const Json& json, const FieldListing& listing);

// The same, straight to and from one line of text.
std::string print_fields(const FieldListing& listing);
void parse_fields(std::string_view text, const FieldListing& listing);

}  // namespace broadside
