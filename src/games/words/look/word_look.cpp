#include "games/words/look/word_look.h"

#include <fmt/core.h>

#include "core/strings.h"
#include "court/look/arcade_look.h"
#include "draw/sprite.h"
#include "games/words/look/hud.h"
#include "games/words/look/parts.h"

namespace broadside::words {

void WordLook::draw(DisplayList& list, const View& view) const {
  const Status status = game_.status();
  list.add(Box{kField, kBlack});
  draw_running_head(list, game_.title(), game_.level(), game_.levels());
  Hud hud(game_.lives_box());
  hud.update_lives(game_.court().lives);
  hud.update_score(game_.court().score);
  hud.draw(list, status, message());
  for (const Button& button : buttons()) button.draw(list, view, true);
  draw_play(list, view);
  if (!game_.lives_box().is_fixed()) draw_first_hint(list);
  if (is_over(status)) draw_final_score(list, status == Status::won, game_.court().score);
}

std::string WordLook::message() const {
  if (game_.status() == Status::won) return "You win! Every word is down.";
  if (game_.status() == Status::lost) return "Game over: no lives left.";
  switch (game_.wait_reason()) {
    case court::WaitReason::refused:
      return "Lives must be a whole number from 1 to 99.";
    case court::WaitReason::life_lost:
      return fmt::format("Ball lost! {} left.", counted(game_.court().lives, "life", "lives"));
    case court::WaitReason::stalled:
      return "Nothing broke for 30 seconds, so here is a free serve.";
    case court::WaitReason::level_cleared:
      return fmt::format("Page {} is clear. On to page {}.", game_.level() - 1, game_.level());
    case court::WaitReason::none:
      break;
  }
  return "";
}

std::vector<Button> WordLook::buttons() const {
  if (game_.status() != Status::ready) return {};
  return {{"START", kStartButton}};
}

Colour WordLook::colour_of_broken(const Event& event) const {
  return colour_of_word(event.area);
}

void ClassicLook::draw_play(DisplayList& list, const View& view) const {
  draw_wall(list, view, classic_.wall);
  list.begin_foreground();
  draw_paddle(list, classic_.paddle.box_at(view.blend));
  draw_ball(list, view, classic_.ball, classic_.ball.circle_at(view.blend));
}

void ArcadeLook::draw_play(DisplayList& list, const View& view) const {
  const court::Arcade& arcade = words_.court();
  const bool has_just_cleared_page =
      words_.status() == Status::won || words_.wait_reason() == court::WaitReason::level_cleared;
  draw_wall(list, view, arcade.wall);
  if (has_just_cleared_page) draw_page_record(list, words_.record());
  if (words_.status() == Status::playing) {
    draw_multiplier(list, arcade.multiplier());
    court::draw_help(list, view, arcade);
    court::draw_bonuses(list, view, arcade);
    court::draw_effects(list, arcade, {10, 530, 780, 20});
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

}  // namespace broadside::words
