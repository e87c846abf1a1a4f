// The rows and cells of a spreadsheet or a list, whatever its format.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace broadside::documents {

struct TableRow {
  int number = 0;                  // from 1, as a spreadsheet shows it
  std::vector<std::string> cells;  // UTF-8, trimmed

  // Empty beyond the last.
  std::string_view cell(std::size_t column) const;
  std::size_t filled_cells() const;
};

struct Table {
  std::vector<TableRow> rows;  // without the empty ones
  bool has_more_rows = false;  // than the kMaxRows that were read
  // What an export states above its rows. Columns count from 0.
  std::vector<std::string> headings;
  std::set<std::size_t> marked_columns;  // they hold its tags, ids and the like
};

// Builds a Table within the limits.
class TableWriter {
 public:
  void begin_row(int number);
  // Cells beyond kMaxColumns are left out.
  void set_cell(std::size_t column, std::string_view text);
  bool is_full() const { return table_.has_more_rows; }
  Table finish() { return std::move(table_); }

 private:
  Table table_;
  int number_ = 0;
  bool is_row_added_ = false;
  std::size_t bytes_ = 0;
};

}  // namespace broadside::documents
