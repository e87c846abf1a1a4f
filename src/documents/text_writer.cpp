#include "documents/text_writer.h"

#include <algorithm>

#include "core/text/strings.h"
#include "core/text/utf.h"
#include "documents/limits.h"
#include "documents/refusal.h"

namespace broadside::documents {
namespace {

constexpr std::size_t kLongestTitle = 120;
constexpr std::size_t kLongestSharedRow = 200;

// They count inside a line, but not as an indent or as the filling of an empty paragraph.
bool is_fixed_space(char32_t c) {
  return c == 0xa0 || c == 0x3000 || (c >= 0x2000 && c <= 0x200b) || c == 0xfeff;
}

std::string as_title(std::string_view text) {
  const std::string line = printable(trimmed(text), 8 * kLongestTitle);
  std::string title;
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view word = take_until(rest, ' ');
    if (!word.empty()) title.append(title.empty() ? "" : " ").append(word);
  }
  return printable(title, kLongestTitle);
}

}  // namespace

void TextWriter::add(std::string_view text) {
  while (!text.empty()) {
    progress_.count_step();
    const std::string_view before = text;
    const char32_t c = take_code_point(text);
    if (c == '\n' || c == '\r') {
      if (gap_ <= Gap::space && !is_between_cells_) gap_ = Gap::wrap;
    } else if (c <= ' ' || (c >= 0x7f && c < 0xa0)) {
      if (gap_ == Gap::none) gap_ = Gap::space;
    } else if (c == 0x2028 || c == 0x2029) {
      end_line();
    } else if (gap_ < Gap::line || !is_fixed_space(c)) {
      write(c, before.substr(0, before.size() - text.size()));
    }
  }
}

void TextWriter::begin_line() {
  widen_gap(Gap::line);
}

void TextWriter::end_line() {
  widen_gap(gap_ == Gap::line ? Gap::paragraph : Gap::line);
}

void TextWriter::end_paragraph() {
  widen_gap(Gap::paragraph);
}

void TextWriter::begin_row() {
  row_start_ = begin_heading().offset;
}

void TextWriter::begin_cell() {
  const std::size_t length = text_.size() - row_start_;
  is_between_cells_ = length > 0 && length < kLongestSharedRow;
  gap_ = is_between_cells_ ? Gap::space : Gap::paragraph;
}

TextWriter::Place TextWriter::begin_heading() {
  is_between_cells_ = false;
  end_paragraph();
  return place();
}

void TextWriter::end_heading(Place start, int level) {
  end_paragraph();
  const auto written = std::u16string_view(text_).substr(start.offset, 2 * kLongestTitle);
  if (!written.empty()) headings_.push_back({as_title(to_utf8(written)), start, level});
}

void TextWriter::add_contents_entry(std::string_view title, Place place, int level) {
  contents_.push_back({as_title(title), place, level});
}

Document TextWriter::finish(std::string_view title) {
  if (!text_.empty()) text_ += u"\n\n";
  std::vector<Chapter> chapters = chapters_from(contents_);
  if (chapters.size() < 2) {
    std::vector<Chapter> by_headings = chapters_from(headings_);
    if (by_headings.size() > chapters.size()) chapters = std::move(by_headings);
  }
  return {.title = as_title(title), .text = std::move(text_), .chapters = std::move(chapters)};
}

void TextWriter::widen_gap(Gap gap) {
  if (!is_between_cells_) gap_ = std::max(gap_, gap);
}

void TextWriter::write(char32_t c, std::string_view utf8) {
  if (gap_ != Gap::none) write_gap(c);
  if (c < 0x10000) {
    text_ += static_cast<char16_t>(c);
  } else {
    text_ += to_utf16(utf8);
  }
  bytes_ += utf8.size();
  if (bytes_ > kMaxTextBytes) refuse(Refusal::too_much_text);
}

void TextWriter::write_gap(char32_t next) {
  const std::size_t before = text_.size();
  if (before > 0 && gap_ >= Gap::line) {
    text_ += gap_ == Gap::line ? u"\n" : u"\n\n";
    line_start_ = text_.size();
  } else if (before > 0 &&
             (gap_ == Gap::space || !is_unspaced(text_.back()) || !is_unspaced(next))) {
    text_ += u' ';
  }
  bytes_ += text_.size() - before;
  gap_ = Gap::none;
  is_between_cells_ = false;
}

std::vector<Chapter> TextWriter::chapters_from(const std::vector<Mark>& marks) const {
  std::vector<Heading> headings;
  for (const auto& [title, place, level] : marks) {
    // A place at the end of a line belongs to what follows it.
    const std::size_t start = text_[place.offset] == u'\n'
                                  ? text_.find_first_not_of(u'\n', place.offset)
                                  : place.line_start;
    if (start < text_.size() && !title.empty()) headings.push_back({{title, start}, level});
  }
  return choose_chapters(std::move(headings), text_);
}

bool is_unspaced(char32_t c) {
  return (c >= 0x3000 && c < 0xa000) || (c >= 0xfe10 && c < 0xfe50) || (c >= 0xff00 && c < 0xffa0);
}

bool ends_sentence(std::string_view text) {
  const std::u16string end =
      to_utf16(text.substr(text.size() - std::min<std::size_t>(text.size(), 16)));
  const std::size_t last = end.find_last_not_of(u" \n\"')]’”“»«」』）");
  return last != std::u16string::npos &&
         std::u16string_view(u".!?。！？؟।♪").find(end[last]) != std::u16string_view::npos;
}

}  // namespace broadside::documents
