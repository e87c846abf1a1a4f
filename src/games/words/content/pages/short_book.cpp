#include "games/words/content/pages/short_book.h"

#include <cmath>

#include "core/error.h"
#include "core/text/strings.h"

namespace broadside::words {
namespace {

// In widths of a letter.
constexpr double kBrickHeight = 1.5;
constexpr double kShortTypeSize = 14.0 / 12;
// In units of the field.
constexpr double kGap = 4;
constexpr double kFirstRow = 30;
constexpr double kRowPitch = 30;
constexpr int kMaxWordScore = 25 * kMaxWordBytes;

// Nothing if it is not all ASCII letters and digits.
std::optional<int> ascii_score(std::string_view word) {
  int score = 0;
  for (const char character : word) {
    const char lower = static_cast<char>(character | 0x20);
    if (lower >= 'a' && lower <= 'z') {
      score += letter_score(lower);
    } else if (character < '0' || character > '9') {
      return std::nullopt;
    }
  }
  return score;
}

// Takes the first word off `line`, a stored line without its direction mark.
Word take_word(std::string_view& line) {
  const std::string_view stored = take_until(line, ' ');
  std::string_view notes = stored;
  Word word{take_until(notes, '/')};
  if (notes.empty()) {
    word.length = static_cast<int>(word.text.size());
    word.score = ascii_score(word.text).value_or(-1);
  } else {
    word.length = parse_whole<int>(take_until(notes, '/')).value_or(-1);
    word.score = parse_whole<int>(notes).value_or(-1);
  }
  if (word.text.empty() || word.text.size() > kMaxWordBytes || word.length < kShortestWord ||
      word.length > kLongestWord || word.score < 0 || word.score > kMaxWordScore) {
    throw Error("\"{}\" is not a stored word", printable(stored, 20));
  }
  return word;
}

bool take_right_to_left(std::string_view& line) {
  if (!line.starts_with(kRightToLeft)) return false;
  line.remove_prefix(kRightToLeft.size());
  return true;
}

}  // namespace

ShortBook::ShortBook(std::shared_ptr<const std::string> stored, std::string_view lines,
                     PageShape shape)
    : stored_(std::move(stored)), shape_(shape) {
  Position at{.rest = lines};
  std::vector<Word> row;
  for (int rows = 0; rows == 0 || !at.is_at_end(); ++rows) {
    if (at.is_at_chapter()) {
      chapters_.push_back(
          {std::string(take_chapter(at.rest)), static_cast<int>(page_starts_.size()) + 1});
      rows = 0;
    }
    if (rows % shape_.rows == 0) page_starts_.push_back(at);
    take_row(at, row);
  }
}

double ShortBook::take_row(Position& at, std::vector<Word>& row) const {
  if (at.line.empty()) {
    at.line = take_until(at.rest, '\n');
    at.is_right_to_left = take_right_to_left(at.line);
  }
  row.clear();
  double width = -kGap;
  do {
    std::string_view after = at.line;
    const Word word = take_word(after);
    const double wider = width + kGap + word.length * shape_.letter_width;
    if (wider > shape_.width - 2 * shape_.short_margin) break;
    row.push_back(word);
    width = wider;
    at.line = after;
  } while (!at.line.empty());
  return width;
}

Page ShortBook::lay_page(int page) const {
  std::vector<court::Brick> bricks;
  Position at = page_starts_[page - 1];
  std::vector<Word> row;
  for (int rows = 0; rows < shape_.rows && !at.is_at_end() && !at.is_at_chapter(); ++rows) {
    double left = (shape_.width - take_row(at, row)) / 2;
    for (const Word& word : row) {
      Rect box{left, kFirstRow + rows * kRowPitch, word.length * shape_.letter_width,
               std::ceil(kBrickHeight * shape_.letter_width)};
      left = box.right() + kGap;
      if (at.is_right_to_left) box.left = shape_.width - box.right();
      bricks.push_back({box.moved({shape_.left, 0}), word.score, std::string(word.text)});
    }
  }
  return {std::move(bricks), kShortTypeSize * shape_.letter_width, shape_.letter_width};
}

std::size_t ShortBook::bytes_before(int page) const {
  const Position& at = page_starts_[page - 1];
  return (at.line.empty() ? at.rest : at.line).data() - page_starts_.front().rest.data();
}

void ShortBook::for_each_brick(const BrickVisitor& visit) const {
  for (std::string_view rest = page_starts_.front().rest; !rest.empty();) {
    if (starts_with_chapter(rest)) take_chapter(rest);
    std::string_view line = take_until(rest, '\n');
    take_right_to_left(line);
    for (bool is_first = true; !line.empty(); is_first = false) {
      const Word word = take_word(line);
      visit(word.text, word.score, is_first);
    }
  }
}

}  // namespace broadside::words
