#include "games/brickout/look/classic_look.h"

#include <fmt/core.h>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "court/look/hints.h"
#include "games/brickout/look/parts.h"

namespace broadside::brickout {

void ClassicLook::draw(DisplayList& list, const View& view) const {
  const court::Classic& classic = game_.court();
  draw_background(list, view);
  draw_wall(list, classic.wall);
  list.begin_foreground();
  if (is_over(game_.status())) return;
  draw_sectioned_paddle(list, classic.paddle.box_at(view.blend));
  draw_ball(list, view, classic.ball, classic.ball.circle_at(view.blend));
}

Hud ClassicLook::hud(const Framing& /*framing*/, const Hand& hand,
                     std::optional<std::int64_t> best) const {
  const court::Classic& classic = game_.court();
  Hud hud{.figures = {court::score_figure(classic), {tr("Balls"), tr_number(classic.lives)}}};
  if (game_.status() == Status::ready) hud.card = serve_card(hand);
  if (is_over(game_.status())) {
    hud.card = Card{.heading = game_.status() == Status::won ? tr("Brick Out!") : tr("Game over"),
                    .detail = tr("You knocked out {number} of {count} bricks.",
                                 {{"number", classic.score}, {"count", classic.wall.size()}}),
                    .figures = court::final_figures(classic, best)};
  }
  return hud;
}

Card ClassicLook::serve_card(const Hand& hand) const {
  constexpr int kBalls = ClassicBrickOut::kBalls;
  Card card{.heading = tr("Ball {number} of {count}",
                          {{"number", kBalls - game_.court().lives + 1}, {"count", kBalls}}),
            .hint = hand.pick(tr("Press {left} or {right}, or click, to release it.",
                                 {{"left", hand.left}, {"right", hand.right}}),
                              tr("Tap to release it, and drag to steer."),
                              tr("Move the stick, or press A, to release it."))};
  if (!game_.is_choosing_speed()) return card;
  card.detail = hand.device == Hand::Device::touch ? tr("Choose the speed.")
                                                   : tr("Up and Down choose the speed.");
  const std::array labels{tr("Slow"), tr("Normal"), tr("Fast")};
  for (int speed = 0; speed < std::ssize(kSpeeds); ++speed) {
    card.buttons.push_back({labels.at(speed), kSpeeds[speed].button, speed == game_.speed()});
  }
  return card;
}

// The rules' boxes for the speeds are not drawn: the card's buttons send a click at their exact
// centres. Any other click inside one is meant to serve, so it is moved just below the box.
Input ClassicLook::interpret(Input input, const Framing& /*framing*/) const {
  if (!game_.is_choosing_speed()) return input;
  for (const Speed& speed : kSpeeds) {
    if (input.clicks(speed.button) && input.click != Spot::nearest(speed.button.center())) {
      input.click->y = static_cast<int>(speed.button.bottom()) + 1;
    }
  }
  return input;
}

std::string ClassicLook::message() const {
  if (game_.status() == Status::playing) return "";
  if (game_.status() == Status::ready) return "Press Left or Right, or click, to release it.";
  return fmt::format("You knocked out {} of {} bricks.", game_.court().score,
                     game_.court().wall.size());
}

std::vector<Button> ClassicLook::buttons() const {
  if (!game_.is_choosing_speed()) return {};
  return {{"SLOW", kSpeeds[0].button}, {"NORMAL", kSpeeds[1].button}, {"FAST", kSpeeds[2].button}};
}

}  // namespace broadside::brickout
