#include "games/words/content/pages/typesetter.h"

#include <algorithm>
#include <cmath>

namespace broadside::words {
namespace {

// In units of the field.
constexpr double kWallTop = 40;
constexpr double kLinePitch = 29;
constexpr double kLineGap = 4;
// To justify a row each brick grows, but by no more than this.
constexpr int kMaxStretch = 22;
constexpr double kLargestScale = 1.5;

class Typesetter {
 public:
  Typesetter(const Galley& galley, bool is_title_page)
      : galley_(galley), items_(galley.items()), columns_(galley.columns()) {
    for (const Galley::Row& row : galley.rows()) is_prose_ = is_prose_ || is_wrapped(row);
    centres_rows_ = is_title_page && !is_prose_;
    for (const Galley::Row& row : galley.rows()) {
      block_width_ = std::max(block_width_, row.width - row.indent + indent_of(row));
    }
    const double across = galley.column_width(columns_);
    if (is_prose_) block_width_ = galley.column_width(1);
    if (columns_ == 1) {
      scale_ =
          std::min({kLargestScale, across / block_width_, galley.shape().rows / galley.depth()});
    }
  }

  Page set() {
    page_.type_size = kTypeSize * scale_;
    const double column_depth = galley_.depth() / columns_;
    // A short page sinks a little, as the first of a chapter does in a book.
    const double spare = std::max(0.0, galley_.shape().rows - column_depth * scale_);
    const double top = kWallTop + spare * kLinePitch / 3;
    int column = 0;
    double column_top = 0;
    for (const Galley::Row& row : galley_.rows()) {
      if (row.depth >= (column + 1) * column_depth) {
        ++column;
        column_top = row.depth;
      }
      set_row(row, {column_left(column),
                    std::floor(top + (row.depth - column_top) * kLinePitch * scale_),
                    block_width_ * scale_, std::floor((kLinePitch - kLineGap) * scale_)});
    }
    while (page_.text.ends_with(' ') || page_.text.ends_with('\n')) page_.text.pop_back();
    return std::move(page_);
  }

 private:
  // Whether its line goes on in another row of this page.
  bool is_wrapped(const Galley::Row& row) const {
    return row.end < items_.size() && !items_[row.end - 1].piece.ends_line();
  }

  int indent_of(const Galley::Row& row) const { return is_prose_ ? row.indent : 0; }

  double column_left(int column) const {
    if (items_.front().piece.is_in_right_to_left_line) column = columns_ - 1 - column;
    const double pitch =
        std::min(block_width_ + 2 * kColumnGap, galley_.column_width(columns_) + kColumnGap);
    const double width = block_width_ * scale_ + (columns_ - 1) * pitch;
    return galley_.shape().left + (galley_.shape().width - width) / 2 + column * pitch;
  }

  void set_row(const Galley::Row& row, Rect box) {
    const Piece& first = items_[row.first].piece;
    const bool is_heading = first.style == LineStyle::heading;
    const bool is_centred = is_heading || centres_rows_;
    const double indent = indent_of(row) * scale_;
    box.width -= indent;
    if (!first.is_in_right_to_left_line) box.left += indent;
    page_.rows.push_back({"", box, is_centred, is_heading, first.is_in_right_to_left_line});

    const double slack = box.width - (row.width - row.indent) * scale_;
    const double stretch = slack / static_cast<double>(row.end - row.first);
    const bool is_justified =
        is_wrapped(row) && first.style == LineStyle::paragraph && stretch <= kMaxStretch;
    double along = is_centred ? slack / 2 : 0;
    for (const std::size_t at : in_line_order(row)) {
      const double width = items_[at].width * scale_ + (is_justified ? stretch : 0);
      const double left =
          first.is_in_right_to_left_line ? box.right() - along - width : box.left + along;
      page_.bricks.resize(row.end);
      page_.bricks[at] = {
          {std::round(left), box.top, std::round(left + width) - std::round(left), box.height},
          items_[at].piece.score,
          items_[at].piece.text()};
      along += width + kBrickGap * scale_;
    }
    for (std::size_t at = row.first; at < row.end; ++at) add_text(at, at + 1 == row.end);
  }

  // From the side on which the line starts. A stretch in the other direction is reversed, which is
  // Unicode's bidirectional algorithm with bricks for characters.
  std::vector<std::size_t> in_line_order(const Galley::Row& row) const {
    std::vector<std::size_t> order;
    std::ptrdiff_t stretch_start = 0;
    for (std::size_t at = row.first; at < row.end; ++at) {
      const Piece& piece = items_[at].piece;
      if (piece.is_right_to_left == piece.is_in_right_to_left_line) {
        order.push_back(at);
        stretch_start = std::ssize(order);
      } else {
        order.insert(order.begin() + stretch_start, at);
      }
    }
    return order;
  }

  void add_text(std::size_t at, bool ends_row) {
    const Piece& piece = items_[at].piece;
    page_.styles.push_back({sentence_, piece.style == LineStyle::heading, piece.is_right_to_left});
    const bool ends_paragraph = piece.ends_line() && piece.style == LineStyle::paragraph;
    if (piece.pause == Pause::sentence || ends_paragraph) ++sentence_;

    page_.text += page_.bricks[at].text;
    page_.rows.back().text += page_.bricks[at].text;
    if (piece.cut == kCloseCut) return;
    page_.text += piece.cut;
    if (!ends_row) page_.rows.back().text += piece.cut;
  }

  const Galley& galley_;
  const std::vector<Galley::Item>& items_;
  int columns_;
  bool is_prose_ = false;
  bool centres_rows_ = false;
  int block_width_ = 0;
  double scale_ = 1;
  int sentence_ = 0;
  Page page_;
};

}  // namespace

Page typeset(const Galley& galley, bool is_title_page) {
  return Typesetter(galley, is_title_page).set();
}

}  // namespace broadside::words
