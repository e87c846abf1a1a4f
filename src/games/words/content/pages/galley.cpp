#include "games/words/content/pages/galley.h"

#include <algorithm>

namespace broadside::words {
namespace {

// In units of the field.
constexpr int kIndent = 28;
constexpr int kPadding = 9;
constexpr int kNarrowestBrick = 25;
// Headings are set in bold.
constexpr int kHeadingPercent = 110;

// In rows.
constexpr double kSpaceBetweenBlocks = 0.375;
constexpr int kShortestLastPage = 4;
constexpr int kMaxColumns = 3;

int brick_width(const Piece& piece) {
  const int percent = piece.style == LineStyle::heading ? kHeadingPercent : 100;
  return std::max(piece.width * kTypeSize * percent / 10'000 + kPadding, kNarrowestBrick);
}

// A paragraph's first row is indented, and so are the later rows of a kept line.
int indent_before(const Piece& piece) {
  if (piece.style == LineStyle::heading) return 0;
  return piece.starts_line == (piece.style == LineStyle::paragraph) ? kIndent : 0;
}

// Indents alone part one paragraph from the next.
bool is_spaced(const Piece& last, const Piece& next) {
  if (!next.starts_line) return false;
  if (last.style == LineStyle::heading) return next.style != LineStyle::heading;
  return next.style == LineStyle::first_line ||
         (next.style == LineStyle::paragraph && last.style != LineStyle::paragraph);
}

// The share of a page that it is worth leaving empty, to end after `piece`.
double worth_of_ending(const Piece& piece, const Piece& next) {
  if (piece.style == LineStyle::heading) return -1;
  double worth = piece.pause == Pause::sentence ? 0.65 : 0;
  if (piece.pause == Pause::clause) worth = 0.15;
  if (piece.ends_line()) worth += piece.pause == Pause::sentence ? 0.08 : 0.2;
  if (is_spaced(piece, next)) worth += 0.2;
  return worth;
}

}  // namespace

int max_piece_width(PageShape shape) {
  const int room = static_cast<int>(shape.width) - 2 * shape.margin - kIndent - kPadding;
  return room * 10'000 / (kTypeSize * kHeadingPercent);
}

int Galley::column_width(int columns) const {
  return (static_cast<int>(shape_.width) - 2 * shape_.margin - (columns - 1) * kColumnGap) /
         columns;
}

// Each of several columns keeps a row spare, for a block's space that falls at its foot.
int Galley::columns() const {
  if (depth() <= shape_.rows) return 1;
  int columns = 2;
  while (depth() > columns * (shape_.rows - 1)) ++columns;
  return columns;
}

void Galley::take_page(BrickReader& reader) {
  const bool has_chapter_end = gather(reader);
  const double most = room();
  if (!has_chapter_end || depth() > most) {
    // Two pages share what would leave the second nearly empty.
    const bool is_shared = has_chapter_end && depth() < most + kShortestLastPage;
    keep(best_end(is_shared ? depth() - kShortestLastPage : most));
  }
  reader = places_[items_.size() - 1];
}

// Reads some rows more than a page can hold. Returns whether the chapter ended first.
bool Galley::gather(BrickReader reader) {
  items_.clear();
  places_.clear();
  rows_.clear();
  chapters_.clear();
  const int max_width = max_piece_width(shape_);
  bool has_body = false;
  int columns = kMaxColumns;
  do {
    if (reader.is_at_chapter()) {
      // A part's heading shares its page with that of its first chapter.
      if (has_body || rows_.size() > 2) return true;
      chapters_.push_back({reader.take_chapter(), items_.size()});
    }
    add(reader.take(max_width));
    places_.push_back(reader);
    has_body = has_body || items_.back().piece.style != LineStyle::heading;
    while (columns > 1 && rows_.back().width > column_width(columns)) --columns;
    if (depth() > columns * shape_.rows + kShortestLastPage) return false;
  } while (!reader.is_at_end());
  return true;
}

void Galley::add(const Piece& piece) {
  const int width = brick_width(piece);
  if (rows_.empty() || piece.starts_line ||
      rows_.back().width + kBrickGap + width > column_width(1)) {
    double top = 0;
    if (!rows_.empty()) {
      top = depth() + (is_spaced(items_.back().piece, piece) ? kSpaceBetweenBlocks : 0);
    }
    const int indent = indent_before(piece);
    rows_.push_back({items_.size(), items_.size(), indent, indent - kBrickGap, top});
  }
  items_.push_back({piece, width});
  ++rows_.back().end;
  rows_.back().width += kBrickGap + width;
}

// How deep the page may be: the rows of as many columns as its lines are short enough for.
double Galley::room() const {
  for (int columns = kMaxColumns; columns > 1; --columns) {
    const int room = columns * (shape_.rows - 1);
    const auto fits = [&](const Row& row) {
      const bool is_whole_line = items_[row.end - 1].piece.ends_line();
      return row.depth >= room || (is_whole_line && row.width <= column_width(columns));
    };
    if (std::all_of(rows_.begin(), rows_.end(), fits)) return room;
  }
  return shape_.rows;
}

// How many items make the best page within `depth`: a full one that ends with a sentence.
std::size_t Galley::best_end(double depth) const {
  std::size_t best = 1;
  double best_merit = -2 * depth;
  for (const Row& row : rows_) {
    if (row.depth + 1 > depth) break;
    double across = 0;
    for (std::size_t at = row.first; at < row.end && at + 1 < items_.size(); ++at) {
      const Piece& piece = items_[at].piece;
      across += static_cast<double>(items_[at].width) / column_width(1);
      const double merit =
          row.depth + across + depth * worth_of_ending(piece, items_[at + 1].piece);
      if (merit < best_merit) continue;
      best = at + 1;
      best_merit = merit;
    }
  }
  return best;
}

void Galley::keep(std::size_t count) {
  while (rows_.back().first >= count) rows_.pop_back();
  for (Row& row = rows_.back(); row.end > count;) row.width -= kBrickGap + items_[--row.end].width;
  items_.resize(count);
  std::erase_if(chapters_, [count](const ChapterStart& chapter) { return chapter.item >= count; });
}

}  // namespace broadside::words
