// CSV and TSV, as spreadsheets, Anki and Quizlet write them.
#pragma once

#include <optional>

#include "documents/source_file.h"
#include "documents/tables/table.h"

namespace broadside::documents {

// What Excel's "sep=" line and Anki's "#" lines say about the rows below them.
struct Preamble {
  int lines = 0;
  char separator = 0;  // 0 if it names none
  std::optional<bool> is_html;
  std::string headings;  // with separators between them
  std::set<std::size_t> marked_columns;
};

// Takes it off the front of `text`, whose line ends are line feeds.
Preamble take_preamble(std::string_view& text);

// Throws an Error that names the row if its quotes do not pair up.
Table read_delimited(std::string_view text, char separator, const Preamble& preamble,
                     SourceFile& source);

}  // namespace broadside::documents
