#include "court/rules/court.h"

namespace broadside::court {

void Court::break_brick(int index, int points, Events& events) {
  wall.remove(index);
  score += points;
  Event& event = add_brick_event(events, EventType::brick_broken, wall, index);
  event.points = points;
  event.streak = ++streak;
  event.text = wall[index].text;
}

void Court::return_ball(Ball& ball, Vec velocity, Vec normal, Events& events) {
  ball.set_velocity(velocity);
  if (dot(velocity, normal) < 0) ball.bounce(normal);
  streak = 0;
  ++returns;
  events.add(EventType::paddle_bounce, ball.circle().bounds());
}

Outcome Court::lose_life(const Ball& ball, Events& events) {
  lives = std::max(0, lives - 1);
  streak = 0;
  events.add(EventType::ball_lost, ball.circle().bounds());
  return Outcome::life_lost;
}

void Court::observe_bricks(JsonWriter& out, bool with_kinds) const {
  const auto write = [&](const Brick& brick) {
    out.box("box", brick.box);
    if (!brick.text.empty()) out.text("word", brick.text);
    if (with_kinds) out.text("kind", brick.text.empty() ? brick.kind->name : "word");
    out.whole("hits", brick.hits);
  };
  out.list("bricks", wall.bricks(), write, [](const Brick& brick) { return brick.stands(); });
}

void Court::fields(Fields& state, Paddle& paddle) {
  state.total("score", score, 0, Fields::kMaxTotal);
  state.integer("lives", lives, 0, kMaxLives);
  state.integer("run", streak);
  state.integer("returns", returns);
  random.fields(state);
  paddle.fields(state);
  wall.fields(state);
}

}  // namespace broadside::court
