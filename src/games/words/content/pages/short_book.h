// The pages of the `short` rule: each line is a centred row, and a brick is as wide as its length.
#pragma once

#include "games/words/content/book.h"
#include "games/words/content/word.h"

namespace broadside::words {

class ShortBook final : public Book {
 public:
  // `lines` is the part of `stored` after any header.
  ShortBook(std::shared_ptr<const std::string> stored, std::string_view lines, PageShape shape);

  WordRule rule() const override { return WordRule::short_words; }
  int pages() const override { return static_cast<int>(page_starts_.size()); }
  Page lay_page(int page) const override;
  std::size_t bytes_before(int page) const override;
  void for_each_brick(const BrickVisitor& visit) const override;

 private:
  // What is left of a line, and all that follows it.
  struct Position {
    std::string_view line;
    std::string_view rest;
    bool is_right_to_left = false;

    bool is_at_end() const { return line.empty() && rest.empty(); }
    bool is_at_chapter() const { return line.empty() && starts_with_chapter(rest); }
  };

  // Fills `row` with the next words that fit across the field, and returns their width.
  double take_row(Position& at, std::vector<Word>& row) const;

  std::shared_ptr<const std::string> stored_;  // every Position points into it
  PageShape shape_;
  std::vector<Position> page_starts_;
};

}  // namespace broadside::words
