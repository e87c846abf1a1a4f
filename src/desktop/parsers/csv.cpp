// CSV, by libcsv.
#include <csv.h>

#include <new>

#include "desktop/parsers/native_parsers.h"

namespace broadside::desktop {
namespace {

using documents::CsvCells;

constexpr unsigned char kLenientCsv = CSV_REPALL_NL | CSV_STRICT_FINI;
constexpr unsigned char kStrictCsv = kLenientCsv | CSV_STRICT;
constexpr std::size_t kCsvBlockBytes = 1 << 16;

class CsvParser {
 public:
  CsvParser(char separator, std::string& cells) : cells_(cells) {
    csv_init(&parser_, kStrictCsv);
    csv_set_delim(&parser_, separator);
    csv_set_space_func(&parser_, [](unsigned char) { return 0; });
    csv_set_blk_size(&parser_, kCsvBlockBytes);
  }
  CsvParser(const CsvParser&) = delete;
  CsvParser& operator=(const CsvParser&) = delete;
  ~CsvParser() { csv_free(&parser_); }

  // Both are false if a quoted cell does not end as it should.
  bool feed(std::string_view block) {
    while (true) {
      block.remove_prefix(parse(block));
      if (block.empty()) return true;
      if (csv_error(&parser_) != CSV_EPARSE) throw std::bad_alloc();
      if (parser_.quoted != 0) return false;
      // A quotation mark in a cell that did not start with one is text, as in a spreadsheet.
      csv_set_opts(&parser_, kLenientCsv);
      block.remove_prefix(parse(block.substr(0, 1)));
      csv_set_opts(&parser_, kStrictCsv);
    }
  }
  bool finish() { return csv_fini(&parser_, end_cell, end_row, this) == 0; }

 private:
  std::size_t parse(std::string_view block) {
    return csv_parse(&parser_, block.data(), block.size(), end_cell, end_row, this);
  }

  static void end_cell(void* text, std::size_t size, void* self) {
    CsvParser& parser = *static_cast<CsvParser*>(self);
    if (parser.is_in_row_) parser.cells_ += CsvCells::kCellEnd;
    parser.is_in_row_ = true;
    if (size > 0) parser.cells_.append(static_cast<const char*>(text), size);
  }

  static void end_row(int /*line_end*/, void* self) {
    CsvParser& parser = *static_cast<CsvParser*>(self);
    parser.cells_ += CsvCells::kRowEnd;
    parser.is_in_row_ = false;
  }

  csv_parser parser_{};
  std::string& cells_;
  bool is_in_row_ = false;
};

}  // namespace

CsvCells NativeParsers::parse_csv(std::string_view csv, char separator,
                                  documents::Progress& progress) {
  CsvCells result;
  // With room for all, the callbacks never throw through the library.
  result.cells.reserve(csv.size() + 1);
  CsvParser parser(separator, result.cells);
  for (std::size_t at = 0; at < csv.size(); at += kCsvBlockBytes) {
    progress.report();
    if (!parser.feed(csv.substr(at, kCsvBlockBytes))) return result;
  }
  result.is_well_quoted = parser.finish();
  return result;
}

}  // namespace broadside::desktop
