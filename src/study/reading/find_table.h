// Finds the table in a file: a workbook's sheet, separated cells, or typed pairs.
#pragma once

#include <optional>

#include "documents/tables/table.h"
#include "game/source.h"

namespace broadside::study {

// Nothing for prose, and for a document of any format but plain text. Throws an Error, which does
// not name the file, or an UndecodableText.
std::optional<documents::Table> find_table(const File& file, const Reading& reading,
                                           Decoders& decoders);
// The same for the lines of a document.
std::optional<documents::Table> find_typed_list(std::string_view lines);

// Quickly, by its name and its start.
bool looks_like_deck(const File& file);

}  // namespace broadside::study
