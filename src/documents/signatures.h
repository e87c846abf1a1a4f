// Telling what a file is from its first bytes or its name.
#pragma once

#include <optional>
#include <string_view>

#include "documents/document.h"

namespace broadside::documents {

bool is_zip(std::string_view bytes);
// Images, old Office files and others that players may well bring.
void refuse_unreadable_kinds(std::string_view bytes);

// Nothing for an archive, whose parts tell its format.
std::optional<Format> format_by_signature(std::string_view bytes);
Format format_by_extension(std::string_view name);

}  // namespace broadside::documents
