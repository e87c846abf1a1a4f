// Where in a table the cards are.
#pragma once

#include "documents/tables/table.h"
#include "game/source.h"

namespace broadside::study {

struct TableLayout {
  std::size_t top = 0;                // the index of the first row below any title
  bool has_heading = false;           // whether that row is one
  std::vector<std::string> headings;  // from that row, or as an export states them
  std::size_t width = 0;
  std::size_t prompt_column = 0;  // from 0
  std::size_t answer_column = 1;

  std::size_t first_card_row() const { return top + (has_heading ? 1 : 0); }
};

// Throws an Error if the table lacks two columns, or those that `reading` names.
TableLayout layout_of_table(const documents::Table& table, const Reading& reading,
                            Unicode& unicode);

}  // namespace broadside::study
