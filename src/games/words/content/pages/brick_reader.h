// Reads the bricks of a stored text that has every word, and checks them as it goes.
#pragma once

#include <string>
#include <string_view>

#include "games/words/content/glyphs.h"
#include "games/words/content/stored_form.h"

namespace broadside::words {

// How long a reader stops after a word.
enum class Pause : char { none, clause, sentence };

// What one brick holds: a word, or as much of one as fits.
struct Piece {
  std::string_view stored;
  int width = 0;  // in hundredths of an em
  int score = 0;
  Pause pause = Pause::none;
  char cut = kCloseCut;  // after it: this, kSpacedCut or a line end
  LineStyle style = LineStyle::paragraph;
  bool starts_line = false;
  bool is_in_right_to_left_line = false;
  bool is_right_to_left = false;  // a number goes the way of the word before it

  std::string text() const;
  bool ends_line() const { return cut == '\n'; }
};

// A place in the text. Copy it to come back there.
class BrickReader {
 public:
  static constexpr int kAnyWidth = 1'000'000;

  // `lines` follows the header and the glyphs. Both arguments must outlive the reader.
  BrickReader(const GlyphTable& glyphs, std::string_view lines) : glyphs_(&glyphs), rest_(lines) {}

  bool is_at_end() const { return is_at_line_start_ && rest_.empty(); }
  bool is_at_chapter() const { return is_at_line_start_ && starts_with_chapter(rest_); }
  std::size_t bytes_left() const { return rest_.size(); }
  // Returns its title.
  std::string_view take_chapter() { return words::take_chapter(rest_); }
  // A word that is wider than `max_width` goes on in the next piece. Throws an Error if no stored
  // word comes next.
  Piece take(int max_width);

 private:
  void take_line_tag();
  Glyph take_glyph(std::string_view& text) const;
  void measure(Piece& piece, int max_width) const;
  Pause pause_after(const Piece& piece) const;

  const GlyphTable* glyphs_;
  std::string_view rest_;
  LineStyle style_ = LineStyle::paragraph;
  bool is_at_line_start_ = true;
  bool is_in_right_to_left_line_ = false;
  bool is_right_to_left_ = false;
};

}  // namespace broadside::words
