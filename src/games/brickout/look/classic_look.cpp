#include "games/brickout/look/classic_look.h"

#include <fmt/core.h>

#include "games/brickout/look/parts.h"

namespace broadside::brickout {

void ClassicLook::draw(DisplayList& list, const View& view) const {
  const court::Classic& classic = game_.court();
  const Status status = game_.status();
  draw_background(list, view);
  draw_frame_text(list, classic, "Level 1");
  draw_wall(list, classic.wall);
  list.begin_foreground();
  if (is_over(status)) {
    return draw_notice(list, status == Status::won ? "Brick Out!" : "Game over", message());
  }
  draw_sectioned_paddle(list, classic.paddle.box_at(view.blend));
  if (status == Status::ready) {
    constexpr int kBalls = ClassicBrickOut::kBalls;
    const std::string heading = fmt::format("Ball {} of {}", kBalls - classic.lives + 1, kBalls);
    draw_notice(list, heading, message(), game_.is_choosing_speed());
  }
  for (const Button& button : buttons()) {
    button.draw(list, view, button.box == kSpeeds[game_.speed()].button);
  }
  draw_ball(list, view, classic.ball, classic.ball.circle_at(view.blend));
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
