// Cuts paragraphs into bricks that lose nothing, and writes them in the stored form.
#pragma once

#include <string>
#include <vector>

#include "games/words/content/cutting/characters.h"
#include "games/words/content/cutting/progress_meter.h"
#include "games/words/content/stored_form.h"

namespace broadside::words {

// A line is runs of letters and digits, with gaps of spaces and punctuation between them. A gap is
// cut at one place or none, so punctuation always stays on a word.
class BrickCutter {
 public:
  BrickCutter(Characters& characters, ProgressMeter meter)
      : characters_(characters), meter_(meter) {}

  // It is left out unless a line follows before the next.
  void begin_chapter(std::string_view title) { chapter_ = chapter_line(title); }
  // It is left out unless it has a letter or a digit.
  void add_line(LineStyle style, std::u16string_view text);
  // Empty if there is no line.
  std::string finish();

 private:
  struct Run {
    std::u16string_view text;
    bool is_unspaced = false;
  };

  std::u16string_view take_gap(std::u16string_view& text);
  Run take_run(std::u16string_view& text);
  bool is_right_to_left(std::u16string_view text);
  bool is_letter_spacing(const Run& before, std::u16string_view gap, const Run& after);
  bool is_space(char16_t unit) { return characters_[unit].sign == Sign::space; }

  void write_gap(std::u16string_view gap, bool is_beside_unspaced);
  std::size_t cut_at_space(std::u16string_view gap);
  std::size_t cut_without_space(std::u16string_view gap, bool is_beside_unspaced);
  void write_unspaced(std::u16string_view run);
  // Each stretch of white space becomes one space inside the brick.
  void write(std::u16string_view text);

  Characters& characters_;
  ProgressMeter meter_;
  std::string chapter_;
  std::string lines_;
  std::vector<bool> is_used_;  // by code point, for those beyond ASCII
};

}  // namespace broadside::words
