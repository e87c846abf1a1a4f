// From a table to a deck, with an account of the rows that gave no card.
#pragma once

#include "documents/tables/table.h"
#include "game/source.h"

namespace broadside::study {

// Content::shaped_by has "columns", such as "1,2" and before any reversal, and "heading", which is
// "yes" or "no". Throws an Error if no row gives a card.
Content cards_of_table(const documents::Table& table, const Reading& reading, Unicode& unicode);

}  // namespace broadside::study
