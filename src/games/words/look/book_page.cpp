#include "games/words/look/book_page.h"

namespace broadside::words {
namespace {

// Without bricks around them, the words have room to be larger.
constexpr double kCardTypeScale = 1.1;

// A painter takes the direction from the first letter, which a number lacks and a mixed row may
// have in the other script. A right-to-left mark settles it.
std::string directed(const std::string& text, bool is_right_to_left) {
  return is_right_to_left ? "\u200f" + text : text;
}

}  // namespace

Text word_on(const Page& page, int index, bool high_contrast) {
  const court::Brick& brick = page.bricks[index];
  const Rect& box = brick.box;
  Text word{
      brick.text, {box.left + 1.5, box.top, box.width - 3, box.height - 1}, page.type_size, kInk};
  const Page::BrickStyle style = page.style_of(index);
  word.bold = !page.has_every_word() || style.is_heading || high_contrast;
  if (style.is_right_to_left) word.text = directed(word.text, true);
  return word;
}

void draw_page_text(DisplayList& list, const Page& page, Colour headings, Colour ink) {
  for (const Page::Row& row : page.rows) {
    const Align side = row.is_right_to_left ? Align::right : Align::left;
    list.add(Text{directed(row.text, row.is_right_to_left), row.box.grown(0, 2),
                  page.type_size * kCardTypeScale, row.is_heading ? headings : ink,
                  row.is_centred ? Align::center : side, row.is_heading});
  }
}

std::vector<Chapter> chapters_in(const Book& book) {
  std::vector<Chapter> chapters;
  for (const BookChapter& chapter : book.chapters()) {
    chapters.push_back({chapter.title, chapter.first_page});
  }
  return chapters;
}

}  // namespace broadside::words
