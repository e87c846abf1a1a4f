#include "documents/tables/delimited.h"

#include <algorithm>
#include <array>

#include "core/error.h"
#include "core/text/strings.h"
#include "documents/tables/html_cells.h"

namespace broadside::documents {
namespace {

constexpr char kCellEnd = CsvCells::kCellEnd;
constexpr char kRowEnd = CsvCells::kRowEnd;

char separator_named(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, char>, 5> kNames{
      {{"tab", '\t'}, {"comma", ','}, {"semicolon", ';'}, {"pipe", '|'}, {"colon", ':'}}};
  const std::string word = ascii_lowercase(trimmed(name));
  for (const auto& [known, separator] : kNames) {
    if (word == known || name.starts_with(separator)) return separator;
  }
  return word == "space" ? ' ' : '\0';
}

// False if `line` is no part of a preamble.
bool read_preamble_line(std::string_view line, Preamble& preamble) {
  if (line.starts_with("\"sep=")) line.remove_prefix(1);
  if (ascii_lowercase(line.substr(0, 4)) == "sep=") {
    preamble.separator = separator_named(line.substr(4));
    return preamble.separator != 0;
  }
  if (!line.starts_with('#') || line.find(':') == std::string_view::npos) return false;
  const std::string key = ascii_lowercase(trimmed(take_until(line, ':').substr(1)));
  // A spreadsheet that saves the export again pads these lines with empty cells.
  const std::string value = ascii_lowercase(trimmed(line.substr(0, line.find_first_of(",;"))));
  if (key == "separator") {
    preamble.separator = separator_named(value.empty() ? line : value);
  } else if (key == "html") {
    preamble.is_html = value == "true";
  } else if (key == "columns") {
    preamble.headings = line;
  } else if (key.ends_with(" column")) {
    const auto column = parse_whole<std::size_t>(value).value_or(0);
    if (column > 0) preamble.marked_columns.insert(column - 1);
  } else {
    return has_word("tags deck notetype", key) || key == "if matches";
  }
  return true;
}

// People type spaces around a quoted cell, and parsers disagree about those. An even run of quotes
// is text, so only the spaces between an odd run and the edge of a cell go.
std::string with_tight_quotes(std::string_view text, char separator) {
  const auto is_edge = [&](std::size_t at) {
    return at >= text.size() || text[at] == separator || text[at] == '\n';
  };
  std::string tight;
  tight.reserve(text.size());
  std::size_t done = 0;
  for (auto at = text.find('"'); at != std::string_view::npos; at = text.find('"', done)) {
    const std::size_t end = std::min(text.find_first_not_of('"', at), text.size());
    const bool is_odd = (end - at) % 2 == 1 && separator != ' ';
    const std::size_t before = text.substr(0, at).find_last_not_of(' ');
    const std::size_t after = std::min(text.find_first_not_of(' ', end), text.size());
    const std::size_t kept = is_odd && is_edge(before) ? std::max(before + 1, done) : at;
    tight.append(text.substr(done, kept - done)).append(end - at, '"');
    done = is_odd && is_edge(after) ? after : end;
  }
  return tight.append(text.substr(done));
}

std::string cells_of(std::string_view text, char separator, int first_row, SourceFile& source) {
  std::string csv = with_tight_quotes(text, separator);
  std::replace_if(
      csv.begin(), csv.end(), [](char c) { return c == kCellEnd || c == kRowEnd; }, ' ');
  CsvCells parsed = source.parsers().parse_csv(csv, separator, source.progress());
  if (parsed.is_well_quoted) return std::move(parsed.cells);
  if (separator != '\t') {
    throw Error(
        "row {} has a cell that starts with a quotation mark and does not end with one; close it, "
        "or put the whole cell in quotes and double those inside",
        first_row + std::count(parsed.cells.begin(), parsed.cells.end(), kRowEnd));
  }
  // Quizlet and the clipboard do not quote, so there a quotation mark is just text.
  std::string cells(text);
  for (char& c : cells) {
    if (c == kCellEnd || c == kRowEnd) c = ' ';
    if (c == '\t' || c == '\n') c = c == '\t' ? kCellEnd : kRowEnd;
  }
  return cells;
}

std::size_t count_cells(std::string_view row) {
  return 1 + std::count(row.begin(), row.end(), kCellEnd);
}

// Without those that follow a separator and a space.
std::size_t count_tight_cells(std::string_view row) {
  std::size_t count = 1;
  for (std::size_t at = 0; at < row.size(); ++at) {
    if (row[at] == kCellEnd && !row.substr(at + 1).starts_with(' ')) ++count;
  }
  return count;
}

// Quizlet writes `well, then,na gut`. Where rows differ in length, but most have the same number of
// tight cells, a separator before a space is punctuation. This is that number, or 0.
std::size_t width_without_punctuation(std::string_view cells) {
  std::set<std::size_t> widths;
  std::map<std::size_t, int> tight_widths;
  int rows = 0;
  while (!cells.empty() && rows < 1000) {
    const std::string_view row = take_until(cells, kRowEnd);
    if (count_cells(row) < 2) continue;
    ++rows;
    widths.insert(count_cells(row));
    ++tight_widths[count_tight_cells(row)];
  }
  for (const auto& [width, count] : tight_widths) {
    if (widths.size() > 1 && width > 1 && count * 2 > rows) return width;
  }
  return 0;
}

// Exports write ="007" to keep a spreadsheet from reading a number.
std::string_view without_text_formula(std::string_view cell) {
  const bool is_formula = cell.starts_with("=\"") && cell.find('"', 2) == cell.size() - 1;
  return is_formula ? cell.substr(2, cell.size() - 3) : cell;
}

Table table_of_cells(std::string_view cells, char separator, int number, Progress& progress) {
  const bool is_punctuation = separator == ',' || separator == ';';
  const std::size_t width = is_punctuation ? width_without_punctuation(cells) : 0;
  TableWriter writer;
  std::string mended;
  while (!cells.empty() && !writer.is_full()) {
    progress.count_step();
    std::string_view row = take_until(cells, kRowEnd);
    if (width > 0 && count_tight_cells(row) == width) {
      mended = row;
      for (std::size_t at = 0; at + 1 < mended.size(); ++at) {
        if (mended[at] == kCellEnd && mended[at + 1] == ' ') mended[at] = separator;
      }
      row = mended;
    }
    writer.begin_row(number++);
    for (std::size_t column = 0; !row.empty(); ++column) {
      writer.set_cell(column, without_text_formula(take_until(row, kCellEnd)));
    }
  }
  return writer.finish();
}

}  // namespace

Preamble take_preamble(std::string_view& text) {
  Preamble preamble;
  for (std::string_view rest = text; read_preamble_line(take_until(rest, '\n'), preamble);) {
    text = rest;
    ++preamble.lines;
  }
  return preamble;
}

Table read_delimited(std::string_view text, char separator, const Preamble& preamble,
                     SourceFile& source) {
  const int first_row = preamble.lines + 1;
  Table table = table_of_cells(cells_of(text, separator, first_row, source), separator, first_row,
                               source.progress());
  table.marked_columns = preamble.marked_columns;
  for (std::string_view rest = preamble.headings;
       !rest.empty() && table.headings.size() < kMaxColumns;) {
    table.headings.emplace_back(trimmed(take_until(rest, separator)));
  }
  // Before it wrote a preamble, Anki wrote HTML between tabs and did not say so.
  const bool is_html = preamble.is_html.value_or(separator == '\t' && has_html_formatting(text));
  if (is_html || preamble.is_html.has_value()) drop_sound_references(table);
  if (is_html && !table.has_more_rows) render_html_cells(table, source);
  return table;
}

}  // namespace broadside::documents
