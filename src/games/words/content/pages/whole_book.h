// The pages of the `all` rule, which read as those of a book.
#pragma once

#include "games/words/content/book.h"
#include "games/words/content/pages/brick_reader.h"

namespace broadside::words {

class WholeBook final : public Book {
 public:
  // `body` is the part of `stored` after its header.
  WholeBook(std::shared_ptr<const std::string> stored, std::string_view body, PageShape shape);
  WholeBook(const WholeBook&) = delete;
  WholeBook& operator=(const WholeBook&) = delete;

  WordRule rule() const override { return WordRule::all; }
  int pages() const override { return static_cast<int>(page_starts_.size()); }
  Page lay_page(int page) const override;
  std::size_t bytes_before(int page) const override;
  void for_each_brick(const BrickVisitor& visit) const override;

 private:
  // Every BrickReader points into these two.
  std::shared_ptr<const std::string> stored_;
  GlyphTable glyphs_;
  PageShape shape_;
  std::vector<BrickReader> page_starts_;
};

}  // namespace broadside::words
