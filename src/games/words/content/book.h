// A stored text as pages, each laid out as a wall.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "court/rules/brick.h"
#include "games/words/content/stored_form.h"

namespace broadside::words {

// The room that a field has for a wall.
struct PageShape {
  double width = kField.width;
  int rows = 12;
  double left = 0;
  // At each side of a page that has every word. A ball can pass up there, and get behind the wall.
  int margin = 36;
  // These two are for short words.
  int short_margin = 0;
  double letter_width = 12;

  int margin_for(WordRule rule) const { return rule == WordRule::all ? margin : short_margin; }
};

// For a phone held upright: a narrow column in the middle of the field, with larger short words.
inline constexpr PageShape kTallPage{
    .width = 380, .left = 210, .margin = 16, .short_margin = 16, .letter_width = 15};

struct Page {
  struct BrickStyle {
    int sentence = 0;  // counted from the top of the page
    bool is_heading = false;
    bool is_right_to_left = false;
  };

  struct Row {
    std::string text;
    Rect box;  // across its column
    bool is_centred = false;
    bool is_heading = false;
    bool is_right_to_left = false;
  };

  std::vector<court::Brick> bricks;  // in reading order
  double type_size = 0;              // the em that the bricks are measured for
  double letter_width = 0;           // of a short word's brick
  // The rest is empty under the short rule, whose pages are not the whole text.
  std::vector<BrickStyle> styles;  // for each brick
  std::vector<Row> rows;
  std::string text;

  bool has_every_word() const { return !styles.empty(); }
  // A short word has the default.
  BrickStyle style_of(int index) const { return has_every_word() ? styles[index] : BrickStyle{}; }
  // The length of the short word on brick `index`.
  int letters_in(int index) const {
    return static_cast<int>(bricks[index].box.width / letter_width);
  }
};

struct BookChapter {
  std::string title;
  int first_page = 1;
};

// Only the start of each page is kept, so a page costs the same in a book of any length.
class Book {
 public:
  using BrickVisitor = std::function<void(std::string_view text, int score, bool starts_line)>;

  virtual ~Book() = default;

  virtual WordRule rule() const = 0;
  virtual int pages() const = 0;
  // `page` counts from 1.
  virtual Page lay_page(int page) const = 0;
  // How much of the stored text comes before `page`, which does not depend on the pages' shape.
  virtual std::size_t bytes_before(int page) const = 0;
  // In reading order. A line is a paragraph, or a line that is kept.
  virtual void for_each_brick(const BrickVisitor& visit) const = 0;

  const std::vector<BookChapter>& chapters() const { return chapters_; }
  // The last that starts on or before `page`; null if none does.
  const BookChapter* chapter_at(int page) const;
  // Throws an Error for a page beyond the last.
  void require_page(int page) const;

 protected:
  std::vector<BookChapter> chapters_;
};

// Throws an Error if `stored` is in no stored form, or has no word.
std::shared_ptr<const Book> open_book(const std::shared_ptr<const std::string>& stored,
                                      PageShape shape = {});

}  // namespace broadside::words
