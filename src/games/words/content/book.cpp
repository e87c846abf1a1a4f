#include "games/words/content/book.h"

#include "core/error.h"
#include "core/strings.h"

namespace broadside::words {
namespace {

constexpr double kBrickHeight = 18;
constexpr double kGap = 4;
constexpr double kFirstRow = 30;
constexpr double kRowPitch = 30;
constexpr int kRowsPerPage = 12;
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

}  // namespace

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

Book::Book(std::shared_ptr<const std::string> lines) : lines_(std::move(lines)) {
  Position at{.rest = *lines_};
  std::vector<Word> row;
  for (int rows = 0; rows == 0 || !at.is_at_end(); ++rows) {
    if (rows % kRowsPerPage == 0) page_starts_.push_back(at);
    take_row(at, row);
  }
}

void Book::require_page(int page) const {
  if (page <= pages()) return;
  throw Error("there is no page {}; the text has {}", page, counted(pages(), "page", "pages"));
}

double Book::take_row(Position& at, std::vector<Word>& row) {
  if (at.line.empty()) {
    at.line = take_until(at.rest, '\n');
    at.is_right_to_left = take_right_to_left(at.line);
  }
  row.clear();
  double width = -kGap;
  do {
    std::string_view after = at.line;
    const Word word = take_word(after);
    const double wider = width + kGap + word.length * kUnitsPerLetter;
    if (wider > kField.width) break;
    row.push_back(word);
    width = wider;
    at.line = after;
  } while (!at.line.empty());
  return width;
}

std::vector<court::Brick> Book::lay_page(int page) const {
  std::vector<court::Brick> bricks;
  Position at = page_starts_[page - 1];
  std::vector<Word> row;
  for (int rows = 0; rows < kRowsPerPage && !at.is_at_end(); ++rows) {
    double left = (kField.width - take_row(at, row)) / 2;
    for (const Word& word : row) {
      Rect box{left, kFirstRow + rows * kRowPitch, word.length * kUnitsPerLetter, kBrickHeight};
      left = box.right() + kGap;
      if (at.is_right_to_left) box.left = kField.width - box.right();
      bricks.push_back({box, word.score, std::string(word.text)});
    }
  }
  return bricks;
}

}  // namespace broadside::words
