#include "study/reading/find_table.h"

#include <algorithm>

#include "core/text/strings.h"
#include "documents/read_document.h"
#include "documents/signatures.h"
#include "documents/tables/delimited.h"
#include "documents/tables/xlsx.h"
#include "study/reading/list_shape.h"

namespace broadside::study {
namespace {

using documents::Table;

// How much of a file is looked at to tell whether it is a deck.
constexpr std::size_t kOpeningBytes = 1 << 14;

bool has_extension(const File& file, std::string_view extensions) {
  return has_word(extensions, lowercase_extension(file.name));
}

bool is_named_as_table(const File& file) {
  return has_extension(file, ".csv .tsv .tab");
}

bool is_plain_text(const File& file, std::string_view wanted) {
  const auto found = documents::format_by_signature(file.bytes);
  if (documents::is_zip(file.bytes) || found == documents::Format::pdf) return false;
  const auto usual = found.value_or(documents::format_by_extension(file.name));
  return documents::format_named(wanted).value_or(usual) == documents::Format::text;
}

// Word processors put no-break spaces around dashes and before colons.
std::string with_plain_spaces(std::string_view text) {
  constexpr std::string_view kNoBreak = "\u00a0";
  std::string plain;
  for (auto at = text.find(kNoBreak); at != std::string_view::npos; at = text.find(kNoBreak)) {
    plain.append(text.substr(0, at)) += ' ';
    text.remove_prefix(at + kNoBreak.size());
  }
  return plain.append(text);
}

// Quizlet can put semicolons between its cards, in place of line ends.
void split_one_line_of_cards(std::string& text) {
  if (trimmed(text).find('\n') != std::string_view::npos) return;
  std::string lines = text;
  std::replace(lines.begin(), lines.end(), ';', '\n');
  if (shape_of_list(lines, Expecting::anything).likeness == ListShape::Likeness::plain) {
    text = std::move(lines);
  }
}

// Some people type whole pairs down a sheet's first column.
Table with_pairs_split(Table table) {
  std::string lines;
  int number = 1;
  for (const documents::TableRow& row : table.rows) {
    if (row.filled_cells() > 1) return table;
    for (; number < row.number; ++number) lines += '\n';
    lines += printable(row.cells.back());
  }
  std::optional<Table> typed = table.has_more_rows ? std::nullopt : find_typed_list(lines);
  return typed ? std::move(*typed) : std::move(table);
}

std::optional<Table> table_in_text(const File& file, documents::SourceFile& source) {
  std::string text = with_plain_spaces(source.lines());
  split_one_line_of_cards(text);
  std::string_view rows = text;
  const documents::Preamble preamble = documents::take_preamble(rows);
  if (preamble.separator != 0) return read_delimited(rows, preamble.separator, preamble, source);

  const bool is_table = preamble.lines > 0 || is_named_as_table(file);
  const ListShape shape = shape_of_list(rows, is_table ? Expecting::table : Expecting::anything);
  if (shape.is_ambiguous) {
    throw Error(
        "its rows have both commas and semicolons, and either might part the columns; add a first "
        "line that says sep=; or sep=, to settle it");
  }
  if (shape.separator != 0) return read_delimited(rows, shape.separator, preamble, source);
  const bool is_typed = shape.likeness != ListShape::Likeness::none;
  const bool has_quoted_rows = rows.starts_with('"') || rows.find("\n\"") != std::string_view::npos;
  if (is_table && (!is_typed || has_quoted_rows)) {
    return with_pairs_split(read_delimited(rows, '\t', preamble, source));
  }
  if (!is_typed) return std::nullopt;
  return read_typed_list(rows, shape.mark);
}

}  // namespace

std::optional<Table> find_table(const File& file, const Reading& reading, Decoders& decoders) {
  if (file.bytes.empty()) throw Error("it is empty; bring a list with some words in it");
  if (has_extension(file, ".xls") && file.bytes.starts_with("\xd0\xcf")) {
    throw Error("it is an old Excel file; save it as XLSX or CSV, or paste its cells");
  }
  documents::refuse_unreadable_kinds(file.bytes);
  documents::Progress progress(reading.progress);
  documents::SourceFile source(file.bytes, reading.encoding, decoders.parsers(), decoders.unicode(),
                               progress);
  progress.begin_stage(1);
  if (documents::is_zip(file.bytes) && is_workbook(source)) {
    return with_pairs_split(read_xlsx(source));
  }
  return is_plain_text(file, reading.format) ? table_in_text(file, source) : std::nullopt;
}

std::optional<Table> find_typed_list(std::string_view lines) {
  const std::string text = with_plain_spaces(lines);
  const ListShape shape = shape_of_list(text, Expecting::typed_list);
  if (shape.likeness == ListShape::Likeness::none) return std::nullopt;
  return read_typed_list(text, shape.mark);
}

bool looks_like_deck(const File& file) {
  // One that cannot be read gets the message that suits a spreadsheet.
  if (is_named_as_table(file) || has_extension(file, ".xlsx .xlsm .xls .xlsb .ods .numbers")) {
    return true;
  }
  if (documents::is_zip(file.bytes)) {
    // An archive lists its parts at its end.
    const std::string_view bytes = file.bytes;
    const std::size_t tail = std::min<std::size_t>(bytes.size(), 1 << 16);
    return bytes.find("xl/workbook.xml", bytes.size() - tail) != std::string_view::npos;
  }
  if (!is_plain_text(file, "")) return false;
  std::string opening = with_plain_spaces(documents::opening_of(file.bytes, kOpeningBytes));
  split_one_line_of_cards(opening);
  std::string_view rows = opening;
  return documents::take_preamble(rows).separator != 0 ||
         shape_of_list(rows, Expecting::anything).likeness == ListShape::Likeness::plain;
}

}  // namespace broadside::study
