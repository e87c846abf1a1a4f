// The libraries that each front end supplies. They know syntax, and nothing of what it means.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "documents/markup.h"
#include "documents/progress.h"

namespace broadside::documents {

// Measured in points from the page's top left corner, with the page turned so that its lines run
// across.
struct PdfLine {
  std::string text;  // in the order in which it is read
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;
};

struct PdfPage {
  double height = 0;
  std::vector<PdfLine> lines;  // as they are drawn, which is column by column
};

struct Pdf {
  std::string title;
  std::vector<PdfPage> pages;
};

// One string, since the page's parser hands it over from JavaScript.
struct CsvCells {
  static constexpr char kCellEnd = '\x1f';  // between the cells of a row
  static constexpr char kRowEnd = '\x1e';   // after each row, an empty one too

  std::string cells;  // unquoted, and not trimmed
  // If not, the rows stop before the one with a quoted cell that does not end as it should.
  bool is_well_quoted = false;
};

// An archive's files, by name.
using Parts = std::map<std::string, std::string>;

// All text is UTF-8. No parser opens anything that a document names, or expands an entity that it
// declares. Each may `refuse` the document.
class Parsers {
 public:
  virtual ~Parsers() = default;

  // Those of `names` that the archive has, which together may take `most` bytes.
  virtual Parts unzip(std::string_view archive, const std::set<std::string>& names,
                      std::size_t most, Progress& progress) = 0;
  // False if it is not well formed.
  virtual bool parse_xml(std::string_view xml, Markup& markup, Progress& progress) = 0;
  virtual void parse_html(std::string_view html, Markup& markup, Progress& progress) = 0;
  // CommonMark with tables.
  virtual std::string markdown_to_html(std::string_view markdown, Progress& progress) = 0;
  virtual Pdf parse_pdf(std::string_view bytes, Progress& progress) = 0;
  // Its line ends are line feeds. A quotation mark is text unless its cell starts with one.
  virtual CsvCells parse_csv(std::string_view csv, char separator, Progress& progress) = 0;
};

}  // namespace broadside::documents
