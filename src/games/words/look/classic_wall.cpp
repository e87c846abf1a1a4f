#include "games/words/look/classic_wall.h"

#include <array>

#include "games/words/content/word.h"
#include "games/words/look/book_page.h"

namespace broadside::words {
namespace {

constexpr Colour kSeaGlass = rgb(0xd2e6da);
constexpr Colour kHeadingBlue = rgb(0xa9cdea);
// Light enough that ink on any of them has a contrast above 7:1.
constexpr std::array<Colour, kLongestWord - kShortestWord + 1> kTintsByLength{
    rgb(0xf3ead3), rgb(0xf6cd6b), rgb(0xf5a572), rgb(0x7fd6b4),
    rgb(0x8cc3ee), rgb(0xc0aef0), rgb(0xf29db4)};

}  // namespace

Colour tint_of(const Page& page, int index) {
  if (!page.has_every_word()) return kTintsByLength.at(page.letters_in(index) - kShortestWord);
  const Page::BrickStyle& style = page.styles[index];
  if (style.is_heading) return kHeadingBlue;
  return style.sentence % 2 == 0 ? kPaper : kSeaGlass;
}

void draw_classic_wall(DisplayList& list, const View& view, const Page& page,
                       const court::Wall& wall) {
  for (int index = 0; index < wall.size(); ++index) {
    if (!wall[index].stands()) continue;
    const Rect& box = wall[index].box;
    const Colour face = tint_of(page, index).toward(kWhite, view.high_contrast ? 0.6 : 0);
    list.add(Box{box, face.toward(kBlack, 0.45), 2.5});
    list.add(Box{.rect = {box.left, box.top, box.width, box.height - 1.5},
                 .fill = face.toward(kWhite, 0.3),
                 .radius = 2.5,
                 .fade_to = face});
    list.add(word_on(page, index, view.high_contrast));
  }
}

}  // namespace broadside::words
