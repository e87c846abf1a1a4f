// Breaks a text into rows, and chooses where a page of them ends.
#pragma once

#include <string_view>
#include <vector>

#include "games/words/content/book.h"
#include "games/words/content/pages/brick_reader.h"

namespace broadside::words {

// In units of the field.
inline constexpr int kTypeSize = 18;
inline constexpr int kBrickGap = 3;
inline constexpr int kColumnGap = 36;

// The rows of one page before they are given their places, as in a printer's galley tray.
class Galley {
 public:
  struct Item {
    Piece piece;
    int width = 0;  // of its brick
  };

  struct Row {
    std::size_t first = 0;  // of the items
    std::size_t end = 0;
    int indent = 0;
    int width = 0;     // with the indent
    double depth = 0;  // of its top, in rows, as if all were in one column
  };

  struct ChapterStart {
    std::string_view title;
    std::size_t item = 0;
  };

  explicit Galley(PageShape shape) : shape_(shape) {}

  // Takes a page off `reader`, in place of the one that it holds.
  void take_page(BrickReader& reader);

  const std::vector<Item>& items() const { return items_; }
  const std::vector<Row>& rows() const { return rows_; }
  const std::vector<ChapterStart>& chapters() const { return chapters_; }
  const PageShape& shape() const { return shape_; }
  double depth() const { return rows_.back().depth + 1; }
  // A page of short lines, such as a list, has several.
  int columns() const;
  // The page's own is that of one column.
  int column_width(int columns) const;

 private:
  bool gather(BrickReader reader);
  void add(const Piece& piece);
  double room() const;
  std::size_t best_end(double depth) const;
  void keep(std::size_t count);

  PageShape shape_;
  std::vector<Item> items_;
  std::vector<BrickReader> places_;  // after each item
  std::vector<Row> rows_;
  std::vector<ChapterStart> chapters_;
};

// As wide as a piece's text may be, in hundredths of an em.
int max_piece_width(PageShape shape);

}  // namespace broadside::words
