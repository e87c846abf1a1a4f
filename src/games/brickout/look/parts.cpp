#include "games/brickout/look/parts.h"

#include <span>

#include "court/look/images.h"
#include "court/look/trail.h"
#include "draw/parts/sprite.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/look/surround.h"

namespace broadside::brickout {
namespace {

void draw_row(DisplayList& list, std::span<const court::Brick> row) {
  for (const court::Brick& brick : row) {
    if (brick.stands() && !court::image_of(brick).empty()) {
      Sprite(court::image_of(brick), brick.box).draw(list);
    }
  }
}

void draw_walls_alone(DisplayList& list, const View& view, Colour frame) {
  list.add(Box{view.framing.visible, frame});
  list.add(Box{kWalls, kBlack});
}

}  // namespace

void draw_background(DisplayList& list, const View& view) {
  if (view.high_contrast) return draw_walls_alone(list, view, rgb(0x39445a));
  draw_surround(list, view);
  list.add(Box{kField, kBlack});  // a player's own background may be see-through
  Sprite("background", kField).draw(list);
}

void draw_darkness(DisplayList& list, const View& view) {
  draw_walls_alone(list, view, kInk);
}

void draw_wall(DisplayList& list, const court::Wall& wall) {
  for (int first = 0; first < wall.size(); first += kColumns) {
    draw_row(list, {&wall[first], kColumns});
  }
}

void draw_sectioned_paddle(DisplayList& list, const Rect& box) {
  Sprite("paddle", box).draw(list);
}

void draw_arcade_paddle(DisplayList& list, const Rect& box, double opacity) {
  if (opacity == 0) return;
  const double cap = court::kSegmentWidth;
  // A unit under each cap, so that no seam shows wherever the pixels fall.
  Sprite("bat-middle", box.grown(1 - cap, 0)).draw(list, opacity);
  Sprite("bat-left", {box.left, box.top, cap, box.height}).draw(list, opacity);
  Sprite("bat-right", {box.right() - cap, box.top, cap, box.height}).draw(list, opacity);
}

void draw_ball(DisplayList& list, const View& view, const court::Ball& ball, const Circle& circle,
               const court::BallLook& look) {
  court::draw_trail(list, view, ball, look.colour);
  // A dark rim keeps it easy to find in front of bright bricks and blasts.
  list.add(Oval{circle.bounds().grown(1.5), kBlack.faded(0.6)});
  Sprite(look.image, circle.bounds()).draw(list);
}

double card_top(const court::Wall& wall) {
  double top = 330;
  for (const court::Brick& brick : wall.bricks()) {
    if (brick.stands()) top = std::max(top, brick.box.bottom() + 12);
  }
  return std::min(top, 450.0);
}

}  // namespace broadside::brickout
