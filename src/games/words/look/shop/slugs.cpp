#include "games/words/look/shop/slugs.h"

#include <array>

#include "games/words/content/word.h"
#include "games/words/look/book_page.h"
#include "games/words/look/shop/dressed.h"
#include "games/words/look/shop/prop.h"

namespace broadside::words {
namespace {

constexpr std::array<Colour, kLongestWord - kShortestWord + 1> kMetalsByLength{
    kLead, rgb(0x5a4424), kCopper, kVerdigris, rgb(0x24466f), rgb(0x4a3a6b), rgb(0x6b2c48)};
// How far a slug's side shows below its face.
constexpr double kSlugDepth = 2.5;

void draw_dressed_word(DisplayList& list, const View& view, const Page& page, int index) {
  const int turn = page.has_every_word() ? page.styles[index].sentence : page.letters_in(index);
  Text word = word_on(page, index, false);
  word.colour = draw_dressed_slug(list, view, page.bricks[index].box, turn);
  list.add(std::move(word));
}

}  // namespace

void draw_metal(DisplayList& list, const View& view, const Rect& box, Colour metal) {
  list.add(Box{{box.left, box.top + 1, box.width + 1, box.height + kSlugDepth - 1},
               metal.toward(kBlack, 0.62),
               2.5});
  Box face{.rect = {box.left, box.top, box.width, box.height - 1},
           .fill = metal.toward(kWhite, 0.15),
           .radius = 2,
           .stroke = metal.toward(kWhite, 0.5).faded(0.55),
           .fade_to = metal.toward(kBlack, 0.18)};
  if (view.high_contrast) face.fill = face.fade_to = metal;
  list.add(face);
}

Colour metal_of(const Page& page, int index) {
  if (!page.has_every_word()) return kMetalsByLength.at(page.letters_in(index) - kShortestWord);
  const Page::BrickStyle& style = page.styles[index];
  if (style.is_heading) return kCopper;
  return style.sentence % 2 == 0 ? kLead : kVerdigris;
}

void draw_slugs(DisplayList& list, const View& view, const Page& page, const court::Wall& wall) {
  for (int index = 0; index < wall.size(); ++index) {
    const court::Brick& brick = wall[index];
    if (!brick.stands()) continue;
    if (view.dress && !brick.bonus) {
      draw_dressed_word(list, view, page, index);
      continue;
    }
    const Colour metal = metal_of(page, index).toward(kBlack, view.high_contrast ? 0.6 : 0);
    draw_metal(list, view, brick.box, brick.bonus ? kSlugBrass : metal);
    Text word = word_on(page, index, view.high_contrast);
    word.colour = brick.bonus ? kInk : kTypeFace;
    list.add(std::move(word));
    if (!brick.bonus) continue;
    const Vec nick{brick.box.center().x, brick.box.bottom() + kSlugDepth};
    list.add(Path{{nick + Vec{-5, 0}, nick + Vec{5, 0}, nick + Vec{0, -5}}, kBrightBrass});
  }
}

}  // namespace broadside::words
