// Telling what a file is from its first bytes or its name.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "documents/document.h"

namespace broadside::documents {

// The first `most` bytes of a text whose encoding is not yet known, with its ASCII readable and its
// line ends as line feeds.
std::string opening_of(std::string_view bytes, std::size_t most);

bool is_zip(std::string_view bytes);
// Throws an Error for images, old Office files and others that players may well bring.
void refuse_unreadable_kinds(std::string_view bytes);

// Nothing for an archive, whose parts tell its format.
std::optional<Format> format_by_signature(std::string_view bytes);
Format format_by_extension(std::string_view name);

}  // namespace broadside::documents
