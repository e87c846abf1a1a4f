// A text cut into pages, and each page laid out as a wall.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "court/rules/brick.h"
#include "games/words/content/word.h"

namespace broadside::words {

// Takes the first word off `line`, a stored line without its direction mark. Throws an Error if
// it is not a stored word.
Word take_word(std::string_view& line);
// Takes the direction mark off a stored line, and says whether there was one.
bool take_right_to_left(std::string_view& line);

inline constexpr double kUnitsPerLetter = 12;

// Only the start of each page is kept, so a page costs the same in a book of any length.
class Book {
 public:
  // `lines` is in the stored form. Throws an Error if it is not, or has no word.
  explicit Book(std::shared_ptr<const std::string> lines);

  int pages() const { return static_cast<int>(page_starts_.size()); }
  // Throws an Error for a page beyond the last.
  void require_page(int page) const;
  // `page` counts from 1. The bricks are in reading order.
  std::vector<court::Brick> lay_page(int page) const;

 private:
  // What is left of a line, and all that follows it.
  struct Position {
    std::string_view line;
    std::string_view rest;
    bool is_right_to_left = false;

    bool is_at_end() const { return line.empty() && rest.empty(); }
  };

  // Fills `row` with the next words that fit across the field, and returns their width.
  static double take_row(Position& at, std::vector<Word>& row);

  std::shared_ptr<const std::string> lines_;  // every Bookmark points into it
  std::vector<Position> page_starts_;
};

}  // namespace broadside::words
