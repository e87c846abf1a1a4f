// PDF, by poppler's pdftotext. Linking poppler would slow every start and impose its licence.
#include <unicode/ubidi.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <pugixml.hpp>
#include <span>

#include "core/text/utf.h"
#include "desktop/parsers/child_process.h"
#include "desktop/parsers/native_parsers.h"
#include "documents/refusal.h"

namespace broadside::desktop {
namespace {

using documents::PdfLine;
using documents::PdfPage;

bool has_right_to_left(std::string_view text) {
  while (!text.empty()) {
    const UCharDirection direction = u_charDirection(static_cast<UChar32>(take_code_point(text)));
    if (direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC) return true;
  }
  return false;
}

// `line` has its characters as they stand on the page, from left to right.
std::string in_reading_order(const std::string& line) {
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

// A word has a line's parts: a text and a box.
using Word = PdfLine;

Word word_from(pugi::xml_node node) {
  const auto edge = [&](const char* name) {
    const double value = node.attribute(name).as_double();
    return std::isfinite(value) ? value : 0;
  };
  return {node.child_value(), edge("xMin"), edge("yMin"), edge("xMax") - edge("xMin"),
          edge("yMax") - edge("yMin")};
}

bool runs_sideways(const Word& word) {
  return word.height > 2 * word.width && word.text.size() > 4;
}

// Makes one small word of each sideways line, so that a note in the margin is not taken for a
// heading.
void join_sideways_lines(std::vector<Word>& words) {
  std::vector<Word> joined;
  bool is_sideways = false;
  for (Word& word : words) {
    if (is_sideways && word.left == joined.back().left) {
      joined.back().text += ' ' + word.text;
      continue;
    }
    is_sideways = runs_sideways(word);
    if (is_sideways) word.height = 1;
    joined.push_back(std::move(word));
  }
  words = std::move(joined);
}

// Turns a page whose lines run down it, as in Japanese, or up it. Returns its height then.
double turn_upright(std::vector<Word>& words, double width, double height) {
  int up = 0;
  int down = 0;
  for (std::size_t at = 1; at < words.size(); ++at) {
    const Word& word = words[at];
    const Word& last = words[at - 1];
    if (word.left == last.left && word.height > 0.9 * word.width) {
      ++(word.top < last.top ? up : down);
    }
  }
  if (up + down <= std::ssize(words) / 2) {
    join_sideways_lines(words);
    return height;
  }
  for (Word& word : words) {
    const double left = up > down ? height - word.top - word.height : word.top;
    const double top = up > down ? word.left : width - word.left - word.width;
    word = {std::move(word.text), left, top, word.height, word.width};
  }
  return width;
}

bool share_a_line(const Word& a, const Word& b) {
  return std::abs(a.top + a.height / 2 - b.top - b.height / 2) < std::max(a.height, b.height) / 2;
}

PdfLine line_of(std::span<Word> words) {
  // The longest word sets the size, so that a raised number or a tall symbol does not.
  PdfLine line = *std::max_element(words.begin(), words.end(), [](const Word& a, const Word& b) {
    return a.text.size() < b.text.size();
  });
  const auto is_further_left = [](const Word& a, const Word& b) { return a.left < b.left; };
  line.left = std::min_element(words.begin(), words.end(), is_further_left)->left;
  const bool is_bidirectional = std::any_of(
      words.begin(), words.end(), [](const Word& word) { return has_right_to_left(word.text); });
  if (is_bidirectional) std::stable_sort(words.begin(), words.end(), is_further_left);
  line.text.clear();
  double right = line.left;
  for (const Word& word : words) {
    // A change of font ends a word too, as in small capitals. A mark may lie back over its letter.
    const double gap = word.left - right;
    if (gap > word.height / 12 || gap < -2 * word.height) line.text += ' ';
    line.text += word.text;
    right = word.left + word.width;
    line.width = std::max(line.width, right - line.left);
  }
  if (is_bidirectional) line.text = in_reading_order(line.text);
  return line;
}

PdfPage page_from(pugi::xml_node node) {
  std::vector<Word> words;
  for (const pugi::xml_node word : node) words.push_back(word_from(word));
  PdfPage page{.height = turn_upright(words, node.attribute("width").as_double(),
                                      node.attribute("height").as_double())};
  for (std::span<Word> rest = words; !rest.empty();) {
    std::size_t count = 1;
    while (count < rest.size() && share_a_line(rest[count - 1], rest[count])) ++count;
    page.lines.push_back(line_of(rest.first(count)));
    rest = rest.subspan(count);
  }
  return page;
}

}  // namespace

documents::Pdf NativeParsers::parse_pdf(std::string_view bytes, documents::Progress& progress) {
  using documents::Refusal;
  // The order of drawing, which pdf.js keeps too, follows columns better than poppler's guess does.
  ChildResult result = run_program({"pdftotext", "-q", "-raw", "-bbox", "-enc", "UTF-8", "-", "-"},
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
