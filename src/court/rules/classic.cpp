#include "court/rules/classic.h"

namespace broadside::court {

Classic::Classic(Court court, const Paddle& first_paddle, double ball_radius,
                 PaddleReturn return_rule)
    : Court(std::move(court)), paddle(first_paddle), ball(ball_radius), paddle_return(return_rule) {
  ball.reset_to_paddle(paddle);
}

Outcome Classic::step(const Input& input, Events& events) {
  paddle.steer(input);
  ++idle_ticks;
  if (!ball.coast()) look_and_fly(events);
  if (wall.remaining() == 0) return Outcome::cleared;
  return has_reached_bottom(ball) ? lose_life(ball, events) : Outcome::rally;
}

// No brick appears while a classic ball flies, so one look ahead serves for several ticks.
void Classic::look_and_fly(Events& events) {
  constexpr int kLookAhead = 6;
  const Obstacles obstacles{walls, wall, &paddle};
  if (is_way_clear(ball, kLookAhead, obstacles)) ball.clear_for(kLookAhead);
  if (!ball.coast()) fly(ball, obstacles, [&](const Contact& contact) { meet(contact, events); });
}

void Classic::meet(const Contact& contact, Events& events) {
  switch (contact.with) {
    case Contact::With::frame:
      ball.bounce(contact.touch.normal);
      events.add(EventType::wall_bounce, ball.circle().bounds());
      break;
    case Contact::With::paddle:
      return_ball(
          ball, paddle_return != nullptr ? paddle_return(paddle, ball.center().x) : ball.velocity(),
          contact.touch.normal, events);
      break;
    case Contact::With::brick: {
      const BricksMet met = bricks_met(ball, wall, contact);
      bounce_off(ball, wall, met);
      for (const int index : met) break_brick(index, wall[index].score, events);
      idle_ticks = 0;
      break;
    }
  }
}

void Classic::observe(JsonWriter& out) const {
  out.box("paddle", paddle.box());
  out.open_list("paddles");
  out.box("", paddle.box());
  out.close();
  out.list("balls", std::array{ball}, [&](const Ball& only) { only.observe(out); });
  observe_bricks(out, false);
  for (const char* none : {"drops", "effects"}) {
    out.open_list(none);
    out.close();
  }
}

void Classic::fields(Fields& state) {
  Court::fields(state, paddle);
  state.group("ball", [&] { ball.fields(state, walls); });
  state.integer("idle", idle_ticks);
}

}  // namespace broadside::court
