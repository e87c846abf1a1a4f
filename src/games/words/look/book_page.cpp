#include "games/words/look/book_page.h"

#include "games/words/look/parts.h"

namespace broadside::words {
namespace {

constexpr Colour kSeaGlass = rgb(0xd2e6da);
constexpr Colour kHeadingBlue = rgb(0xa9cdea);
constexpr Colour kBonusGold = rgb(0xf7dfa0);
constexpr Rect kSheet{16, 30, 768, 372};
// Without bricks around them, the words have room to be larger.
constexpr double kCardTypeScale = 1.1;

// A painter goes by the first letter, which a number lacks and a mixed row may have the other way.
std::string directed(const std::string& text, bool is_right_to_left) {
  return is_right_to_left ? "\u200f" + text : text;
}

}  // namespace

Colour colour_of_setting(const Page::Setting& setting) {
  if (setting.is_heading) return kHeadingBlue;
  return setting.sentence % 2 == 0 ? kPaper : kSeaGlass;
}

void draw_page_wall(DisplayList& list, const View& view, const Page& page,
                    const court::Wall& wall) {
  for (int index = 0; index < wall.size(); ++index) {
    const court::Brick& brick = wall[index];
    if (!brick.stands()) continue;
    const Page::Setting& setting = page.settings[index];
    draw_slug(list, view, brick, brick.bonus ? kBonusGold : colour_of_setting(setting),
              {.text = directed(brick.text, setting.is_right_to_left),
               .size = page.type_size,
               .bold = setting.is_heading || view.high_contrast});
  }
}

void draw_page_text(DisplayList& list, const View& view, const Page& page) {
  list.add(Box{kSheet, view.high_contrast ? kWhite : kPaper, 6});
  for (const Page::Row& row : page.rows) {
    const Align side = row.is_right_to_left ? Align::right : Align::left;
    list.add(Text{directed(row.text, row.is_right_to_left), row.box.grown(0, 2),
                  page.type_size * kCardTypeScale, kInk, row.is_centred ? Align::center : side,
                  row.is_heading});
  }
}

}  // namespace broadside::words
