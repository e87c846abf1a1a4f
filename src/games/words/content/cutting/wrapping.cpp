#include "games/words/content/cutting/wrapping.h"

#include <numeric>

#include "games/words/content/cutting/hyphens.h"
#include "games/words/content/cutting/lines.h"

namespace broadside::words {
namespace {

// Prose is wrapped at between these many columns.
constexpr int kNarrowestWrap = 36;
constexpr int kWidestWrap = 200;

// How many lines there are of each width. The last counts all that are wider.
using Widths = std::array<int, kWidestWrap + 1>;

int count_from(const Widths& widths, int least) {
  return std::accumulate(widths.begin() + least, widths.end(), 0);
}

// Text that was set in proportional letters has full lines of many lengths.
int least_full(int width) {
  return width * 7 / 8;
}

// How much wider a line would be with the first word of `next` on it.
int first_word_columns(std::u16string_view next, Characters& characters) {
  if (characters.first_of(next).unspaced) return 2;
  return 1 + columns_of(next.substr(0, next.find(u' ')), characters);
}

bool stops_in_mid_phrase(std::u16string_view line, std::u16string_view next,
                         Characters& characters) {
  const Character& first = characters.first_of(next);
  return (characters[line.back()].kind != Kind::other || ends_hyphenated(line, characters)) &&
         first.kind == Kind::letter && first.lower == 0;
}

// "- tea", "• tea", "2. tea" or "2) tea".
bool is_list_item(std::u16string_view line) {
  const std::size_t digits = line.find_first_not_of(u"0123456789");
  if (digits > 3 || digits + 1 >= line.size() || !is_blank(line[digits + 1])) return false;
  return is_among(line[digits], digits == 0 ? u"-*+•‣◦·●■" : u".)");
}

// Four or more lines, each of which starts with a capital.
bool is_verse(std::u16string_view block, Characters& characters) {
  int lines = 0;
  for (; !block.empty(); ++lines) {
    std::u16string_view line = take_line(block);
    while (!line.empty() && !is_letter_or_digit(characters.first_of(line))) characters.take(line);
    if (line.empty() || characters.first_of(line).lower == 0) return false;
  }
  return lines > 3;
}

}  // namespace

int columns_of(std::u16string_view line, Characters& characters) {
  int columns = 0;
  for (const char16_t unit : line.substr(0, std::size_t{4} * kWidestWrap)) {
    if (unit < 0x300 || characters[unit].sign != Sign::zero_width) ++columns;
    if (unit >= 0x1100 && (characters[unit].wide || is_full_width(unit))) ++columns;
  }
  return columns;
}

Wrapping::Wrapping(std::u16string_view text, Characters& characters) : characters_(&characters) {
  Widths widths{};
  Widths reaches{};  // with the next line's first word
  Widths mid_phrase_reaches{};
  for (std::u16string_view line = take_line(text); !text.empty();) {
    const std::u16string_view next = take_line(text);
    if (!line.empty() && !next.empty()) {
      const int width = columns_of(line, characters);
      const int reach =
          std::min(width + first_word_columns(without_indent(next), characters), kWidestWrap);
      ++widths[std::min(width, kWidestWrap)];
      ++reaches[reach];
      if (stops_in_mid_phrase(line, without_indent(next), characters)) ++mid_phrase_reaches[reach];
    }
    line = next;
  }
  // The upper quartile, so that a few long lines do not count.
  const int lines = count_from(widths, 0);
  int width = kWidestWrap;
  for (int wider = widths[width]; width > 0 && wider * 4 <= lines;) wider += widths[--width];
  if (width < kNarrowestWrap || width == kWidestWrap) return;
  const int full = count_from(reaches, least_full(width));
  const int mid_phrase = count_from(mid_phrase_reaches, least_full(width));
  if (full * 5 >= lines * 3 && mid_phrase * 5 >= full * 2) width_ = width;
}

Wrapping Wrapping::of_block(std::u16string_view block) const {
  const bool is_one_line = block.find(u'\n') == std::u16string_view::npos;
  if (is_one_line || block.size() * 2 < kNarrowestWrap || is_verse(block, *characters_)) {
    return Wrapping(*characters_);
  }
  const Wrapping own(block, *characters_);
  return own.width_ > 0 && (width_ == 0 || own.width_ < width_) ? own : *this;
}

bool Wrapping::flows(std::u16string_view line, std::u16string_view next) const {
  Characters& characters = *characters_;
  const std::u16string_view words = without_indent(next);
  const bool starts_small = characters.first_of(words).is_small;
  if (starts_small && ends_hyphenated(line, characters)) return true;
  if (width_ == 0 || is_list_item(words)) return false;

  const bool is_indented = next.size() - words.size() > line.size() - without_indent(line).size();
  const bool may_end = characters[line.back()].kind == Kind::other && !line.ends_with(u',');
  if (is_indented && may_end && !starts_small && !is_list_item(without_indent(line))) return false;
  const int reach = columns_of(line, characters) + first_word_columns(words, characters);
  return reach >= (starts_small && !may_end ? width_ * 2 / 3 : least_full(width_));
}

}  // namespace broadside::words
