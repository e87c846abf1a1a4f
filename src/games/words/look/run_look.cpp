#include "games/words/look/run_look.h"

#include "games/words/look/book_page.h"
#include "games/words/look/shop/sheet.h"
#include "games/words/look/shop/shop.h"
#include "games/words/look/shop/slugs.h"
#include "games/words/look/shop/stick.h"

namespace broadside::words {

WordRunLook::WordRunLook(const WordRun& game)
    : RunLook(game, {.boss_line = kInk,
                     .boss_body = rgb(0x3f7f78),
                     .boss_pale = kTypeFace,
                     .is_printed = true}),
      run_(game) {}

Hud WordRunLook::hud(const Framing& framing, const Hand& hand,
                     std::optional<std::int64_t> best) const {
  Hud hud = RunLook::hud(framing, hand, best);
  const bool awaits_serve = run_.status() == Status::ready && run_.offered().empty();
  // A tall field is played on a screen with room below it, where the card leaves the ball in sight.
  // A card with a detail is too high for that room, and stands over the page.
  if (awaits_serve && world() != kField) {
    hud.card->top = hud.card->detail.empty() ? world().bottom() - 21 : 200;
  }
  return hud;
}

std::vector<Chapter> WordRunLook::chapters() const {
  return chapters_in(run_.book());
}

void WordRunLook::draw_backdrop(DisplayList& list, const View& view) const {
  const court::Arcade& arcade = run_.court();
  const int margin = run_.field().page.margin_for(run_.book().rule());
  draw_shop(list, view, arcade.walls, sheet_between(arcade.walls, margin));
  // Under a boss, the two halves of the page would be printed on top of each other.
  if (!run_.run().boss) draw_printed_words(list, view, run_.board().page, arcade.wall);
}

void WordRunLook::draw_bricks(DisplayList& list, const View& view) const {
  const court::Wall& wall = run_.court().wall;
  draw_slugs(list, view, run_.board().page, wall);
  // A word that takes two hits is bound in steel until the first.
  for (const court::Brick& brick : wall.bricks()) {
    if (brick.hits > 1) list.add(Box{brick.box.grown(0.5), {}, 2, rgb(0xc9d4e4), 2.5});
  }
}

void WordRunLook::draw_paddle(DisplayList& list, const View& view, const Rect& box) const {
  draw_stick(list, view, box);
}

void WordRunLook::draw_live_ball(DisplayList& list, const View& view, const court::Ball& ball,
                                 const Circle& circle) const {
  draw_ink_drop(list, view, ball, circle, court::ball_look(run_.court()));
}

Colour WordRunLook::colour_of_broken(const Event& event) const {
  return chip_colour_of(metal_of(run_.board().page, event.index));
}

}  // namespace broadside::words
