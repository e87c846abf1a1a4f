// PDF, by poppler's pdftotext. Linking poppler would slow every start and impose its licence.
#include <unicode/ubidi.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <pugixml.hpp>

#include "core/utf.h"
#include "desktop/parsers/child_process.h"
#include "desktop/parsers/native_parsers.h"
#include "documents/refusal.h"

namespace broadside::desktop {
namespace {

using documents::PdfLine;
using documents::PdfPage;

// pdftotext gives a line's characters from left to right, whichever way they are read.
std::string in_reading_order(const std::string& line) {
  constexpr unsigned char kFirstHebrewByte = 0xd6;
  if (std::all_of(line.begin(), line.end(), [](unsigned char c) { return c < kFirstHebrewByte; })) {
    return line;
  }
  const std::u16string shown = to_utf16(line);
  const auto length = static_cast<std::int32_t>(shown.size());
  const std::unique_ptr<UBiDi, void (*)(UBiDi*)> bidi(ubidi_open(), ubidi_close);
  ubidi_setReorderingMode(bidi.get(), UBIDI_REORDER_INVERSE_LIKE_DIRECT);
  UErrorCode status = U_ZERO_ERROR;
  ubidi_setPara(bidi.get(), shown.data(), length, UBIDI_DEFAULT_LTR, nullptr, &status);
  std::u16string read(shown.size(), u' ');
  ubidi_writeReordered(bidi.get(), read.data(), length, 0, &status);
  return U_FAILURE(status) != 0 ? line : to_utf8(read);
}

PdfLine line_from(pugi::xml_node node) {
  PdfLine line{.left = node.attribute("xMin").as_double(),
               .top = node.attribute("yMin").as_double()};
  line.width = node.attribute("xMax").as_double() - line.left;
  line.height = node.attribute("yMax").as_double() - line.top;
  double right = 0;
  std::vector<double> heights;
  for (const pugi::xml_node word : node) {
    const double height = word.attribute("yMax").as_double() - word.attribute("yMin").as_double();
    // A change of font size ends a word too, as in small capitals.
    const bool touches = std::abs(word.attribute("xMin").as_double() - right) < height / 20;
    line.text.append(line.text.empty() || touches ? "" : " ").append(word.child_value());
    right = word.attribute("xMax").as_double();
    heights.push_back(height);
  }
  // One tall symbol must not make the line a heading.
  if (line.width > line.height && !heights.empty()) {
    const auto middle = heights.begin() + std::ssize(heights) / 2;
    std::nth_element(heights.begin(), middle, heights.end());
    line.height = *middle;
  }
  return line;
}

bool runs_down(const PdfLine& line) {
  return line.height > 2 * line.width && line.text.size() > 4;
}

// Turns a page whose lines mostly run down it, as in Japanese.
void turn_upright(PdfPage& page, double width) {
  const std::size_t down = std::count_if(page.lines.begin(), page.lines.end(), runs_down);
  if (2 * down <= page.lines.size()) {
    for (PdfLine& line : page.lines) {
      if (runs_down(line)) line.height = 1;  // a stamp in the margin is no heading
    }
    return;
  }
  // Han and kana start with these bytes. Poppler does not keep their columns in order.
  const std::size_t east_asian =
      std::count_if(page.lines.begin(), page.lines.end(), [](const PdfLine& line) {
        const auto first = static_cast<unsigned char>(line.text[0]);
        return first >= 0xe3 && first <= 0xe9;
      });
  const bool is_east_asian = 2 * east_asian > page.lines.size();
  const bool goes_left = is_east_asian || page.lines.back().left < page.lines.front().left;
  for (PdfLine& line : page.lines) {
    const double top = goes_left ? width - line.left - line.width : line.left;
    line = {std::move(line.text), line.top, top, line.height, line.width};
  }
  page.height = width;
  if (!is_east_asian) return;
  std::stable_sort(page.lines.begin(), page.lines.end(),
                   [](const PdfLine& a, const PdfLine& b) { return a.top < b.top; });
}

// Poppler cuts a line at a wide gap, such as the one after a heading's number.
std::vector<PdfLine> rejoined(std::vector<PdfLine> pieces) {
  std::vector<PdfLine> lines;
  for (PdfLine& piece : pieces) {
    if (lines.empty() || piece.left < lines.back().left ||
        std::abs(piece.top - lines.back().top) > std::min(piece.height, lines.back().height) / 2) {
      lines.push_back(std::move(piece));
    } else {
      lines.back().text += ' ' + piece.text;
      lines.back().width = piece.left + piece.width - lines.back().left;
    }
  }
  return lines;
}

PdfPage page_from(pugi::xml_node node) {
  PdfPage page{.height = node.attribute("height").as_double()};
  for (const pugi::xml_node flow : node) {
    for (const pugi::xml_node block : flow) {
      for (const pugi::xml_node line : block) page.lines.push_back(line_from(line));
    }
  }
  turn_upright(page, node.attribute("width").as_double());
  page.lines = rejoined(std::move(page.lines));
  for (PdfLine& line : page.lines) line.text = in_reading_order(line.text);
  return page;
}

}  // namespace

documents::Pdf NativeParsers::parse_pdf(std::string_view bytes, documents::Progress& progress) {
  using documents::Refusal;
  ChildResult result = run_program({"pdftotext", "-q", "-bbox-layout", "-enc", "UTF-8", "-", "-"},
                                   bytes, patience_, progress);
  if (result.exit_code == ChildResult::kNotInstalled) {
    throw Error("reading a PDF needs pdftotext, which is missing; install poppler-utils");
  }
  if (result.exit_code == ChildResult::kKilled) refuse(Refusal::too_intricate);
  if (result.exit_code != 0) {
    // It has one exit code for every file that it cannot open.
    const bool is_encrypted = bytes.find("/Encrypt") != std::string_view::npos;
    refuse(is_encrypted ? Refusal::password : Refusal::damaged_pdf);
  }
  // A glyph that maps to nothing comes out as a NUL, at which pugixml would stop.
  std::erase(result.output, '\0');
  pugi::xml_document xml;
  if (!xml.load_buffer_inplace(result.output.data(), result.output.size())) {
    refuse(Refusal::damaged_pdf);
  }
  documents::Pdf pdf{.title = xml.child("html").child("head").child_value("title")};
  for (const pugi::xml_node page : xml.child("html").child("body").child("doc")) {
    progress.report();
    pdf.pages.push_back(page_from(page));
  }
  return pdf;
}

}  // namespace broadside::desktop
