#include "games/words/content/pages/brick_reader.h"

#include "core/error.h"
#include "core/text/strings.h"
#include "core/text/utf.h"
#include "games/words/content/word.h"

namespace broadside::words {
namespace {

// A long word is parted before a letter from here on, which leaves room for that letter's marks.
constexpr std::size_t kLongPieceBytes = kMaxWordBytes * 2 / 3;
// "Mr." and "Mrs." end no sentence.
constexpr std::size_t kLongestTitleBytes = 4;

bool is_cut(char byte) {
  return byte == kSpacedCut || byte == kCloseCut || byte == '\n';
}

// A closing quotation mark or bracket keeps the pause that came before it.
Pause pause_with(Role role, Pause before) {
  if (role == Role::full_stop) return Pause::sentence;
  if (role == Role::comma) return Pause::clause;
  return role == Role::other || role == Role::mark ? before : Pause::none;
}

[[noreturn]] void refuse_word(std::string_view text) {
  throw Error("\"{}\" is not a stored word", printable(text.substr(0, kMaxWordBytes), 20));
}

}  // namespace

std::string Piece::text() const {
  std::string text;
  for (std::string_view rest = stored; !rest.empty();) {
    const char32_t code_point = take_code_point(rest);
    append_utf8(text, code_point == kInnerSpace ? U' ' : code_point);
  }
  return text;
}

Piece BrickReader::take(int max_width) {
  if (is_at_line_start_) take_line_tag();
  Piece piece{.style = style_,
              .starts_line = is_at_line_start_,
              .is_in_right_to_left_line = is_in_right_to_left_line_,
              .is_right_to_left = is_right_to_left_};
  measure(piece, max_width);
  if (piece.stored.empty() || piece.stored.size() == rest_.size()) refuse_word(rest_);
  rest_.remove_prefix(piece.stored.size());
  if (is_cut(rest_.front())) {
    piece.cut = rest_.front();
    rest_.remove_prefix(1);
    piece.pause = pause_after(piece);
  } else {
    piece.pause = Pause::none;
  }
  is_at_line_start_ = piece.ends_line();
  is_right_to_left_ = piece.is_right_to_left;
  return piece;
}

void BrickReader::take_line_tag() {
  for (const LineStyle style :
       {LineStyle::paragraph, LineStyle::line, LineStyle::first_line, LineStyle::heading}) {
    for (const bool is_right_to_left : {false, true}) {
      if (!rest_.starts_with(line_tag(style, is_right_to_left))) continue;
      style_ = style;
      is_in_right_to_left_line_ = is_right_to_left_ = is_right_to_left;
      return rest_.remove_prefix(1);
    }
  }
  refuse_word(rest_);
}

inline Glyph BrickReader::take_glyph(std::string_view& text) const {
  const auto byte = static_cast<unsigned char>(text.front());
  if (byte >= 0x80) return (*glyphs_)[take_code_point(text)];
  text.remove_prefix(1);
  return (*glyphs_)[byte];
}

// Finds where the piece ends, its width, score and direction, and the pause that it shows.
void BrickReader::measure(Piece& piece, int max_width) const {
  bool has_letter = false;
  bool is_in_note = false;  // as in "true.[12]"
  std::size_t size = 0;
  for (std::string_view text = rest_; !text.empty() && !is_cut(text.front());) {
    is_in_note = is_in_note || text.front() == '[';
    const Glyph glyph = take_glyph(text);
    if (glyph.role == Role::unlisted) refuse_word(rest_);
    const std::size_t longer = rest_.size() - text.size();
    const bool is_full = piece.width + glyph.width > max_width || size >= kLongPieceBytes;
    if (longer > kMaxWordBytes || (size > 0 && is_full && glyph.role != Role::mark)) break;
    size = longer;
    piece.width += glyph.width;
    piece.score += glyph.score;
    if (!has_letter && is_letter(glyph.role)) {
      piece.is_right_to_left = glyph.role == Role::right_to_left;
      has_letter = true;
    }
    if (!is_in_note || glyph.role != Role::digit) piece.pause = pause_with(glyph.role, piece.pause);
    // Thai puts a space between its phrases.
    if (glyph.role == Role::unspaced && text.starts_with(kSpacedCut)) piece.pause = Pause::clause;
  }
  piece.stored = rest_.substr(0, size);
  piece.width = std::min(piece.width, max_width);
}

// A full stop ends no sentence after "Mr", an initial or a list number, or before a small letter.
Pause BrickReader::pause_after(const Piece& piece) const {
  if (piece.pause != Pause::sentence || piece.ends_line()) return piece.pause;
  std::string_view word = piece.stored;
  const Role first = take_glyph(word).role;
  const bool is_short = word.size() < kLongestTitleBytes && word.ends_with('.');
  if (is_short && (first == Role::letter || first == Role::digit)) return Pause::none;
  for (std::string_view next = rest_.substr(0, kMaxWordBytes);
       !next.empty() && !is_cut(next.front());) {
    const Role role = take_glyph(next).role;
    if (role != Role::other) return role == Role::small_letter ? Pause::none : Pause::sentence;
  }
  return Pause::sentence;
}

}  // namespace broadside::words
