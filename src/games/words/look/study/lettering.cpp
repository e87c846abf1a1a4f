#include "games/words/look/study/lettering.h"

#include "core/text/utf.h"
#include "games/words/content/glyphs.h"

namespace broadside::words {
namespace {

constexpr double kSpaceEms = 0.28;
constexpr double kBoldWidening = 1.07;

bool is_between(char32_t letter, char32_t first, char32_t last) {
  return letter >= first && letter <= last;
}

// It sits on the letter before it, or joins two.
bool takes_no_room(char32_t letter) {
  const char32_t as_thai = is_between(letter, 0xe80, 0xeff) ? letter - 0x80 : letter;
  return is_between(letter, 0x300, 0x36f) || is_between(letter, 0x591, 0x5c7) ||
         is_between(letter, 0x64b, 0x65f) || as_thai == 0xe31 ||
         is_between(as_thai, 0xe34, 0xe3c) || is_between(as_thai, 0xe47, 0xe4e) ||
         is_between(letter, 0x200b, 0x200f) || is_between(letter, 0xfe00, 0xfe0f);
}

bool reads_leftward(char32_t letter) {
  return is_between(letter, 0x590, 0x8ff) || is_between(letter, 0xfb1d, 0xfdff) ||
         is_between(letter, 0xfe70, 0xfefc);
}

double ems_of(char32_t letter) {
  if (is_between(letter, '!', '~')) {
    return ascii_glyph(static_cast<int>(letter)).width * kBoldWidening / 100;
  }
  if (takes_no_room(letter)) return 0;
  if (letter >= 0x1f000 && letter < 0x20000) return 1.25;
  if (reads_leftward(letter)) return 0.56;
  if (letter >= 0x2e80) return 1;
  return is_between(letter, 0xb80, 0xdff) ? 0.85 : 0.65;
}

// Whether a line may end between two letters with no space there.
bool may_break(char32_t before, char32_t after) {
  constexpr std::u32string_view kNeverFirst = U"、。，．！？：；）」』ーっゃゅょッャュョ々";
  constexpr std::u32string_view kNeverLast = U"（「『";
  const auto is_ideograph = [](char32_t letter) {
    return is_between(letter, 0x2e80, 0x9fff) || is_between(letter, 0xff00, 0xffef);
  };
  if (takes_no_room(after) || kNeverFirst.find(after) != std::u32string_view::npos ||
      kNeverLast.find(before) != std::u32string_view::npos) {
    return false;
  }
  // In Thai and Lao, these vowels always start a syllable.
  if (is_between(after, 0xe40, 0xe44) || is_between(after, 0xec0, 0xec4)) return before != after;
  return is_ideograph(after) || (is_ideograph(before) && after > 0x7f) ||
         (before == '-' && after >= 'A');
}

// What is never split between lines.
struct TextPiece {
  std::string text;
  double ems = 0;
  bool follows_space = false;
};

struct Pieces {
  std::vector<TextPiece> all;
  bool is_right_to_left = false;
  double leading = 1.25;  // in ems
};

Pieces pieces_of(std::string_view text) {
  Pieces pieces;
  bool has_direction = false;
  for (char32_t before = ' '; !text.empty();) {
    const char32_t letter = take_code_point(text);
    if (letter != ' ') {
      if (before == ' ' || may_break(before, letter)) {
        pieces.all.push_back({.follows_space = before == ' '});
      }
      append_utf8(pieces.all.back().text, letter);
      pieces.all.back().ems += ems_of(letter);
    }
    const bool is_letter = is_between(letter | 0x20, 'a', 'z') ||
                           (letter >= 0xc0 && !is_between(letter, 0x2000, 0x2bff));
    if (is_letter && !has_direction) pieces.is_right_to_left = reads_leftward(letter);
    has_direction = has_direction || is_letter;
    // From Arabic to Khmer, letters reach further up and down.
    if (is_between(letter, 0x600, 0x17ff)) pieces.leading = 1.45;
    before = letter;
  }
  return pieces;
}

// The piece that starts each line; none if a piece is wider than `ems`.
std::vector<std::size_t> line_starts(const std::vector<TextPiece>& pieces, double ems) {
  std::vector<std::size_t> starts;
  double left = 0;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (pieces[at].ems > ems) return {};
    left -= pieces[at].ems + (pieces[at].follows_space ? kSpaceEms : 0);
    if (left >= 0 && at > 0) continue;
    starts.push_back(at);
    left = ems - pieces[at].ems;
  }
  return starts;
}

// As narrow as `count` lines can be, which evens them out.
std::vector<std::string> even_lines(const Pieces& pieces, double ems, std::size_t count) {
  while (count > 1 && line_starts(pieces.all, ems * 0.95).size() == count) ems *= 0.95;
  const std::vector<std::size_t> starts = line_starts(pieces.all, ems);
  std::vector<std::string> lines;
  for (std::size_t at = 0; at < pieces.all.size(); ++at) {
    if (lines.size() < starts.size() && starts[lines.size()] == at) {
      // A painter takes each line's direction from its first letter, so that is made the text's.
      lines.emplace_back(at == 0 ? "" : pieces.is_right_to_left ? "\u200f" : "\u200e");
    } else if (pieces.all[at].follows_space) {
      lines.back() += ' ';
    }
    lines.back() += pieces.all[at].text;
  }
  return lines;
}

}  // namespace

void Lettering::draw(DisplayList& list, const Rect& box, Colour colour) const {
  Rect line{box.left, box.center().y - height() / 2, box.width, leading};
  for (const std::string& text : lines) {
    list.add(Text{.text = text, .rect = line, .size = size, .colour = colour, .bold = true});
    line.top += leading;
  }
}

std::optional<Lettering> fit_lettering(std::string_view text, const Rect& box, double largest,
                                       double smallest) {
  const Pieces pieces = pieces_of(text);
  for (double size = std::max(largest, smallest);; size = std::max(smallest, size - 1)) {
    const std::size_t count = line_starts(pieces.all, box.width / size).size();
    const double leading = size * pieces.leading;
    if (count > 0 && leading * static_cast<double>(count) <= box.height) {
      return Lettering{even_lines(pieces, box.width / size, count), size, leading};
    }
    if (size == smallest) return std::nullopt;
  }
}

}  // namespace broadside::words
