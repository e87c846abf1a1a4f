#include "games/words/look/study/study_look.h"

#include "court/look/hints.h"
#include "games/words/look/shop/sheet.h"
#include "games/words/look/shop/shop.h"
#include "games/words/look/shop/stick.h"

namespace broadside::words {

void StudyLook::draw(DisplayList& list, const View& view) const {
  const court::Arcade& arcade = game_.court();
  draw_shop(list, view, arcade.walls, sheet_between(arcade.walls, game_.field().page.margin));
  list.add(Text{game_.card().prompt, prompt_box(game_.field()), 36, kInk});
  for (const court::Brick& brick : arcade.wall.bricks()) {
    if (brick.stands()) list.add(Box{brick.box, kMist, 2});
  }
  for (std::size_t at = 0; game_.is_unanswered() && at < game_.slugs().size(); ++at) {
    list.add(Box{game_.slugs()[at].box, kSlate, 4});
    list.add(Text{game_.turn().answers[at], game_.slugs()[at].box, 22});
  }
  draw_stick(list, view, arcade.paddle.box_at(view.blend));
  for (const court::ArcadeBall& live : arcade.rally.balls) {
    draw_ink_drop(list, view, live.ball, court::ball_circle(view, arcade, live),
                  court::ball_look(arcade));
  }
}

Hud StudyLook::hud(const Framing& /*framing*/, const Hand& /*hand*/,
                   std::optional<std::int64_t> /*best*/) const {
  return {.figures = {court::score_figure(game_.court())}, .title = game_.title()};
}

}  // namespace broadside::words
