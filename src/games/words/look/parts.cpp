#include "games/words/look/parts.h"

#include <array>

#include "court/look/trail.h"
#include "games/words/content/book.h"
#include "games/words/content/word.h"

namespace broadside::words {
namespace {

constexpr Colour kPaddleGreen = rgb(0x90ee90);

// Light enough that ink on any of them has a contrast above 7:1.
constexpr std::array<Colour, kLongestWord - kShortestWord + 1> kColours{
    rgb(0xf3ead3), rgb(0xf6cd6b), rgb(0xf5a572), rgb(0x7fd6b4),
    rgb(0x8cc3ee), rgb(0xc0aef0), rgb(0xf29db4)};

}  // namespace

void draw_slug(DisplayList& list, const View& view, const court::Brick& brick, Colour colour,
               Text word) {
  const Rect& box = brick.box;
  const Colour face = colour.toward(kWhite, view.high_contrast ? 0.6 : 0);
  list.add(Box{box, face.toward(kBlack, 0.45), 2.5});
  list.add(Box{.rect = {box.left, box.top, box.width, box.height - 1.5},
               .fill = face.toward(kWhite, 0.3),
               .radius = 2.5,
               .fade_to = face});
  word.rect = {box.left + 1.5, box.top, box.width - 3, box.height - 1};
  word.colour = kInk;
  list.add(std::move(word));
  if (!brick.bonus) return;
  const Vec nick{box.center().x, box.bottom()};
  list.add(Path{{nick + Vec{-4, 0}, nick + Vec{4, 0}, nick + Vec{0, 4}}, kLantern});
}

Colour colour_of_word(const Rect& brick) {
  return kColours[static_cast<int>(brick.width / PageShape{}.letter_width) - kShortestWord];
}

void draw_wall(DisplayList& list, const View& view, const court::Wall& wall) {
  for (const court::Brick& brick : wall.bricks()) {
    if (!brick.stands()) continue;
    draw_slug(list, view, brick, colour_of_word(brick.box),
              {.text = brick.text, .size = 14, .bold = true});
  }
}

void draw_paddle(DisplayList& list, const Rect& box) {
  list.add(Box{box, kPaddleGreen, 4, kWhite, 1.25});
}

void draw_ball(DisplayList& list, const View& view, const court::Ball& ball, const Circle& circle,
               Colour colour) {
  court::draw_trail(list, view, ball, colour);
  list.add(Glow{circle.bounds().grown(13), colour.faded(0.4)});
  list.add(Oval{circle.bounds(), colour});
}

}  // namespace broadside::words
