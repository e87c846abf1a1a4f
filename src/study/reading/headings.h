// The headings that people usually put over a word list.
#pragma once

#include <string_view>

#include "documents/tables/table.h"

namespace broadside::study {

// Whether two cells are usual headings, and no translations of each other: "word, Wort" is a card.
bool is_heading_row(const documents::TableRow& row);
// Such as "id" and "tags".
bool heads_bookkeeping(std::string_view heading);

}  // namespace broadside::study
