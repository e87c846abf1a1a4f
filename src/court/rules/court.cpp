#include "court/rules/court.h"

namespace broadside::court {

void Court::break_brick(int index, int points, Events& events) {
  const Brick& brick = wall[index];
  wall.remove(index);
  score += points;
  ++run;
  events.push_back({Event::Kind::brick, brick.box, brick.colour, brick.text, points, run});
}

void Court::return_ball(Ball& ball, Vec velocity, Vec normal, Events& events) {
  ball.set_velocity(velocity);
  if (dot(velocity, normal) < 0) ball.bounce(normal);
  run = 0;
  ++returns;
  events.push_back({Event::Kind::paddle, ball.circle().bounds()});
}

Outcome Court::lose_life(const Ball& ball, Events& events) {
  lives = std::max(0, lives - 1);
  run = 0;
  events.push_back({Event::Kind::lost_ball, ball.circle().bounds(), kSignalRed});
  return Outcome::life_lost;
}

Observation Court::observe() const {
  Observation seen{.paddle = paddle.box()};
  for (const Brick& brick : wall.bricks()) {
    if (brick.stands()) seen.bricks.push_back({brick.box, brick.text});
  }
  return seen;
}

Summary Court::summary(int level, int levels) const {
  return {{{"score", score}, {"lives", lives}}, level, levels, wall.remaining()};
}

void Court::fields(Fields& state) {
  state.total("score", score, 0, Fields::kMaxTotal);
  state.integer("lives", lives, 0, kMaxLives);
  state.integer("run", run);
  state.integer("returns", returns);
  random.fields(state);
  paddle.fields(state);
  wall.fields(state);
}

}  // namespace broadside::court
