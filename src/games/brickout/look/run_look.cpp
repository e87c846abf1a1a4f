#include "games/brickout/look/run_look.h"

#include "draw/ahead.h"
#include "games/brickout/look/parts.h"
#include "games/brickout/look/places.h"

namespace broadside::brickout {

BrickRunLook::BrickRunLook(const BrickRun& game)
    : RunLook(game,
              {.boss_line = rgb(0xa9f0dc), .boss_body = rgb(0x1f5560), .boss_pale = rgb(0xd9f7ee)}),
      run_(game) {}

void BrickRunLook::draw_backdrop(DisplayList& list, const View& view) const {
  if (run_.status() == Status::won && shows_places(view)) {
    return draw_view_of(list, view, kHomecoming);
  }
  draw_place(list, view, kPlaces[(run_.level() - 1) % kPlaces.size()]);
  // The last board ends with no pause, so what follows it is made ready during play.
  const bool is_last = run_.level() == run_.levels();
  if (is_last ? !shows_places(view) : !run_.is_interlude()) return;
  draw_ahead(list, [&](DisplayList& next) {
    if (is_last) return draw_view_of(next, view, kHomecoming);
    draw_place(next, view, kPlaces[run_.level() % kPlaces.size()]);
  });
}

void BrickRunLook::draw_bricks(DisplayList& list, const View& /*view*/) const {
  if (run_.status() != Status::won) draw_wall(list, run_.court().wall);
}

void BrickRunLook::draw_paddle(DisplayList& list, const View& /*view*/, const Rect& box) const {
  draw_arcade_paddle(list, box, 1);
}

void BrickRunLook::draw_live_ball(DisplayList& list, const View& view, const court::Ball& ball,
                                  const Circle& circle) const {
  draw_ball(list, view, ball, circle, court::ball_look(run_.court()));
}

}  // namespace broadside::brickout
