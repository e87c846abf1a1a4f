#include "games/words/content/pages/whole_book.h"

#include "games/words/content/pages/typesetter.h"

namespace broadside::words {

WholeBook::WholeBook(std::shared_ptr<const std::string> stored, std::string_view body,
                     PageShape shape)
    : stored_(std::move(stored)), shape_(shape) {
  glyphs_.take_stored(body);
  BrickReader reader(glyphs_, body);
  Galley galley(shape_);
  do {
    page_starts_.push_back(reader);
    galley.take_page(reader);
    for (const Galley::ChapterStart& chapter : galley.chapters()) {
      chapters_.push_back({std::string(chapter.title), static_cast<int>(page_starts_.size())});
    }
  } while (!reader.is_at_end());
}

Page WholeBook::lay_page(int page) const {
  BrickReader reader = page_starts_[page - 1];
  Galley galley(shape_);
  galley.take_page(reader);
  return typeset(galley, page == 1 && galley.chapters().empty() && reader.is_at_chapter());
}

std::size_t WholeBook::bytes_before(int page) const {
  return page_starts_.front().bytes_left() - page_starts_[page - 1].bytes_left();
}

void WholeBook::for_each_brick(const BrickVisitor& visit) const {
  for (BrickReader reader = page_starts_.front(); !reader.is_at_end();) {
    if (reader.is_at_chapter()) reader.take_chapter();
    const Piece piece = reader.take(max_piece_width(shape_));
    visit(piece.text(), piece.score, piece.starts_line);
  }
}

}  // namespace broadside::words
