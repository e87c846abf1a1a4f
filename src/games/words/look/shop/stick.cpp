#include "games/words/look/shop/stick.h"

#include "core/random.h"
#include "court/look/trail.h"
#include "draw/parts/sprite.h"
#include "games/words/look/shop/prop.h"

namespace broadside::words {
namespace {

constexpr double kStickDepth = 15;

// Its top is the paddle's. What hangs below the paddle's box is never in a ball's way up.
void sketch_stick(DisplayList& list, double width) {
  const Colour outline = kDarkBrass.toward(kBlack, 0.6);
  list.add(Box{{1, 4, width + 1, kStickDepth}, kBlack.faded(0.4), 4});
  list.add(Box{{0, 0, width, kStickDepth},
               kBrightBrass,
               2.5,
               outline,
               0.8,
               kBrass.toward(kDarkBrass, 0.35)});
  // A line of type is held against the left end by the sliding knee.
  const double knee = std::round(width * 0.72);
  list.add(Box{{5, 3.5, knee - 5, 8}, outline});
  Random random(1);
  for (double left = 6; left < knee - 3;) {
    const double sort = std::min(3.0 + random.below(3), knee - 1 - left);
    list.add(Box{.rect = {left, 4.5, sort, 6}, .fill = rgb(0xe6ecf4), .fade_to = rgb(0x76839a)});
    left += sort + 1;
  }
  list.add(Box{{knee, 2, 4, kStickDepth - 2}, kBrightBrass, 1, kDarkBrass, 0.6});
  const Vec screw{(knee + 4 + width) / 2, kStickDepth / 2 + 0.3};
  list.add(Oval{Rect::around(screw, 8.5, 8.5), kBrass, kDarkBrass, 1.2});
  list.add(Path{
      .points = {screw + Vec{-2.2, 2.2}, screw + Vec{2.2, -2.2}}, .stroke = outline, .width = 1.2});
  list.add(Box{{2, 0.8, width - 4, 1.2}, kWhite.faded(0.85)});
}

void sketch_ink_drop(DisplayList& list, double radius) {
  // A pale rim shows on the dark table and type, and a dark one around that on the paper.
  list.add(Oval{Circle{{}, radius + 2}.bounds(), kInk.faded(0.85)});
  list.add(Oval{Circle{{}, radius}.bounds(), kRedInk, rgb(0xffe9c4), 1.4});
  list.add(Oval{Circle{{-radius * 0.28, -radius * 0.3}, radius * 0.3}.bounds(), kWhite});
}

}  // namespace

void draw_stick(DisplayList& list, const View& view, const Rect& box) {
  if (view.dress && view.dress->has_paddle) {
    return Sprite(kPagePaddleImage, {box.left, box.top, box.width, kStickDepth}).draw(list);
  }
  const auto sketch = [&](DisplayList& stick) { sketch_stick(stick, box.width); };
  const std::string name = "stick " + std::to_string(std::lround(box.width));
  list.add(Stamp{view.drawings.drawing(name, sketch), box.top_left()});
}

void draw_ink_drop(DisplayList& list, const View& view, const court::Ball& ball,
                   const Circle& circle, const court::BallLook& look) {
  const bool is_plain = look.image == "ball";
  court::draw_trail(list, view, ball, is_plain ? kRedInk : look.colour);
  if (!is_plain || (view.dress && view.dress->has_ball)) {
    list.add(Oval{circle.bounds().grown(2.5), kInk});
    return Sprite(is_plain ? kPageBallImage : look.image, circle.bounds().grown(1)).draw(list);
  }
  const auto sketch = [&](DisplayList& drop) { sketch_ink_drop(drop, circle.radius); };
  list.add(Stamp{
      .drawing = view.drawings.drawing("ink drop", sketch), .at = circle.center, .glides = true});
}

}  // namespace broadside::words
