#include "study/reading/table_layout.h"

#include <algorithm>
#include <array>
#include <span>

#include "core/text/strings.h"
#include "core/text/utf.h"
#include "study/reading/card_list.h"
#include "study/reading/headings.h"

namespace broadside::study {
namespace {

using documents::Table;
using documents::TableRow;
using ColumnNames = std::array<std::string_view, 2>;

constexpr std::size_t kMostRowsAboveHeading = 6;

std::string folded_heading(std::string_view heading, Unicode& unicode) {
  const std::string tidy = tidy_side(heading, unicode);
  std::string folded;
  for (std::string_view rest = tidy; !rest.empty();) {
    const char32_t c = take_code_point(rest);
    const char32_t lower = unicode.classify(c).lower;
    append_utf8(folded, lower == 0 ? c : lower);
  }
  return folded;
}

std::optional<std::size_t> column_headed(const std::vector<std::string>& headings,
                                         std::string_view name, Unicode& unicode) {
  const std::string wanted = folded_heading(name, unicode);
  for (std::size_t column = 0; column < headings.size(); ++column) {
    if (folded_heading(headings[column], unicode) == wanted) return column;
  }
  return std::nullopt;
}

std::size_t first_wide_row(const Table& table) {
  for (std::size_t index = 0; index < table.rows.size(); ++index) {
    const TableRow& row = table.rows[index];
    if (row.filled_cells() > 1 && !row.cell(0).starts_with("# ")) return index;
  }
  if (table.rows.empty()) throw Error("it has no rows; bring a list with two columns");
  throw Error("it has only one column; put each answer beside its prompt, in a second one");
}

// It is the one that has a heading that the player named, or else one of usual headings. Rows of
// two cells above that are a title only if they are narrower, or stand apart.
std::optional<std::size_t> find_heading_row(const Table& table, std::size_t top,
                                            const ColumnNames& names, Unicode& unicode) {
  const std::size_t end = std::min(table.rows.size(), top + kMostRowsAboveHeading);
  for (const std::string_view name : names) {
    if (name.empty() || parse_whole<std::size_t>(name)) continue;
    for (std::size_t index = top; index < end; ++index) {
      if (column_headed(table.rows[index].cells, name, unicode)) return index;
    }
  }
  std::size_t widest = 0;
  for (std::size_t index = top; index < end; ++index) {
    const TableRow& row = table.rows[index];
    const bool is_apart =
        row.filled_cells() > widest || row.number > table.rows[index - 1].number + 1;
    if (is_apart && is_heading_row(row)) return index;
    widest = std::max(widest, row.filled_cells());
  }
  return std::nullopt;
}

std::size_t named_column(std::string_view name, const TableLayout& layout,
                         const std::vector<std::string>& headings, Unicode& unicode) {
  const auto number = parse_whole<std::size_t>(name);
  if (number && *number >= 1 && *number <= layout.width) return *number - 1;
  if (const auto column = column_headed(headings, name, unicode)) return *column;
  if (number) {
    throw Error("it has no column {}; its columns are 1 to {}", *number, layout.width);
  }
  std::string known;
  for (const std::string& heading : headings) {
    known += fmt::format("{}\"{}\"", known.empty() ? "" : ", ", printable(heading, 20));
  }
  throw Error("it has no column headed \"{}\"; its first row has {}", printable(name, 30), known);
}

// 1, 2, 3 and so on, from any start.
bool counts_rows(std::span<const TableRow> rows, std::size_t column) {
  std::size_t steps = 0;
  std::optional<std::int64_t> last;
  for (const TableRow& row : rows) {
    const std::string_view cell = row.cell(column);
    const bool has_stop = cell.ends_with('.') || cell.ends_with(')');
    const auto number = parse_whole<int>(cell.substr(0, cell.size() - (has_stop ? 1 : 0)));
    if (number && last && *number == *last + 1) ++steps;
    if (number) last = *number;
  }
  return steps * 2 >= rows.size();
}

std::vector<std::size_t> default_columns(const Table& table, const TableLayout& layout) {
  const auto rows = std::span(table.rows).subspan(layout.first_card_row());
  std::vector<std::size_t> usable;
  std::vector<std::size_t> likely;
  for (std::size_t column = 0; column < layout.width && likely.size() < 2; ++column) {
    const std::size_t filled = std::count_if(rows.begin(), rows.end(), [&](const TableRow& row) {
      return !row.cell(column).empty() && !has_word("- – — = : →", row.cell(column));
    });
    if (filled == 0 || table.marked_columns.contains(column)) continue;
    // Such as the names of lessons, each beside its first word.
    const bool is_margin = usable.empty() && filled * 3 < rows.size();
    const bool is_bookkeeping =
        column < layout.headings.size() && heads_bookkeeping(layout.headings[column]);
    const bool is_numbering = usable.empty() && counts_rows(rows, column);
    usable.push_back(column);
    if (!is_margin && !is_bookkeeping && !is_numbering) likely.push_back(column);
  }
  if (rows.empty()) throw Error("it has headings, but no row below them");
  if (usable.size() < 2) {
    throw Error("only one of its columns has words; put each answer beside its prompt");
  }
  return likely.size() == 2 ? likely : usable;
}

}  // namespace

TableLayout layout_of_table(const Table& table, const Reading& reading, Unicode& unicode) {
  std::string_view rest = reading.columns;
  const std::string_view prompt = trimmed(take_until(rest, ','));
  const ColumnNames names{prompt, trimmed(rest)};
  if (!reading.columns.empty() && (names[0].empty() || names[1].empty())) {
    throw Error("\"{}\" does not name two columns, as 1,2 does", printable(reading.columns, 30));
  }

  TableLayout layout{.top = first_wide_row(table), .headings = table.headings};
  const auto found =
      table.headings.empty() ? find_heading_row(table, layout.top, names, unicode) : std::nullopt;
  layout.top = found.value_or(layout.top);
  layout.has_heading = reading.has_heading.value_or(found.has_value());
  const std::vector<std::string>& top_cells = table.rows[layout.top].cells;
  if (layout.has_heading && layout.headings.empty()) layout.headings = top_cells;
  for (std::size_t index = layout.top; index < table.rows.size(); ++index) {
    layout.width = std::max(layout.width, table.rows[index].cells.size());
  }

  if (reading.columns.empty()) {
    const std::vector<std::size_t> columns = default_columns(table, layout);
    layout.prompt_column = columns[0];
    layout.answer_column = columns[1];
    return layout;
  }
  const std::vector<std::string>& headings = table.headings.empty() ? top_cells : table.headings;
  layout.prompt_column = named_column(names[0], layout, headings, unicode);
  layout.answer_column = named_column(names[1], layout, headings, unicode);
  if (layout.prompt_column == layout.answer_column) {
    throw Error("column {} cannot be both prompt and answer; pick two", layout.prompt_column + 1);
  }
  return layout;
}

}  // namespace broadside::study
