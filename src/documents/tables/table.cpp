#include "documents/tables/table.h"

#include <algorithm>

#include "core/text/strings.h"
#include "documents/limits.h"
#include "documents/refusal.h"

namespace broadside::documents {

std::string_view TableRow::cell(std::size_t column) const {
  return column < cells.size() ? cells[column] : std::string_view();
}

std::size_t TableRow::filled_cells() const {
  return cells.size() - std::count(cells.begin(), cells.end(), std::string_view());
}

void TableWriter::begin_row(int number) {
  number_ = number;
  is_row_added_ = false;
}

void TableWriter::set_cell(std::size_t column, std::string_view text) {
  // A workbook can name one long text in every cell.
  bytes_ += text.size();
  if (bytes_ > kMaxTextBytes) refuse(Refusal::too_much_text);
  text = trimmed(text);
  if (text.empty() || column >= kMaxColumns) return;
  if (!is_row_added_) {
    table_.has_more_rows = table_.rows.size() == kMaxRows;
    if (table_.has_more_rows) return;
    table_.rows.push_back({number_});
    is_row_added_ = true;
  }
  std::vector<std::string>& cells = table_.rows.back().cells;
  if (cells.size() <= column) cells.resize(column + 1);
  cells[column] = text;
}

}  // namespace broadside::documents
