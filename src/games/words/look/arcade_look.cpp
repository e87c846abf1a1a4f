#include "games/words/look/arcade_look.h"

#include "core/text/sentence.h"
#include "court/look/arcade_look.h"
#include "court/look/legends.h"
#include "draw/sprite.h"
#include "games/words/look/book_page.h"
#include "games/words/look/parts.h"

namespace broadside::words {

void ArcadeLook::draw(DisplayList& list, const View& view) const {
  const court::Arcade& arcade = words_.court();
  list.add(Box{view.framing.visible, kBlack});
  if (const Page* cleared = words_.card()) return draw_page_text(list, view, *cleared);
  if (words_.has_every_word()) {
    draw_page_wall(list, view, words_.page(), arcade.wall);
  } else {
    draw_wall(list, view, arcade.wall);
  }
  if (words_.status() == Status::playing) {
    court::draw_help(list, view, arcade);
    court::draw_bonuses(list, view, arcade);
  }
  list.begin_foreground();
  draw_paddle(list, arcade.paddle.box_at(view.blend));
  if (is_over(words_.status())) return;
  const court::BallLook look = court::ball_look(arcade);
  for (const court::ArcadeBall& live : arcade.rally.balls) {
    const Circle circle = court::ball_circle(view, arcade, live);
    draw_ball(list, view, live.ball, circle, look.colour);
    if (look.image != "ball") Sprite(look.image, circle.bounds().grown(1)).draw(list);
  }
}

Hud ArcadeLook::hud(const Framing& framing, const Hand& hand,
                    std::optional<std::int64_t> best) const {
  const court::Arcade& arcade = words_.court();
  Hud hud = common_hud(framing, hand, best);
  hud.figures.push_back({tr("Run"), tr("×{number}", {{"number", arcade.multiplier()}})});
  if (!hud.card) {
    hud.effects = court::running_effects(arcade);
    hud.tip = court::falling_bonus(arcade);
  } else if (!words_.has_every_word() && words_.wait_reason() == court::WaitReason::level_cleared) {
    hud.card->figures = record_figures();
  }
  return hud;
}

std::vector<Legend> ArcadeLook::legend() const {
  std::vector<Legend> legend{
      {"", tr("Brass words"), tr("A word in brass, with a nick below, holds a bonus.")},
      {"", tr("Run"), tr("Words broken between two touches multiply, up to eight times.")}};
  for (int index = 0; index < court::kBonusCount; ++index) {
    const auto bonus = static_cast<court::Bonus>(index);
    if (std::count(kWordBonuses.begin(), kWordBonuses.end(), bonus) == 0) continue;
    legend.push_back(court::legend_of(bonus));
  }
  return legend;
}

// The rules still have the lives box and START, which this look does not show.
Input ArcadeLook::interpret(Input input, const Framing& /*framing*/) const {
  input.typed = 0;
  // A game that was saved with no number in the box could otherwise never be served.
  input.lift = words_.lives_box().value() ? 0 : -1;
  if (input.click && words_.status() == Status::ready) {
    input.click = Spot::nearest(kStartButton.center());
  }
  return input;
}

}  // namespace broadside::words
