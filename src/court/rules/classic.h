// Classic play: one ball, and bricks that go at a touch.
#pragma once

#include "court/rules/court.h"

namespace broadside::court {

struct Classic : Court {
  // Without a `return_rule`, the paddle only flips signs, as walls and bricks do.
  Classic(Court court, const Paddle& first_paddle, double ball_radius,
          PaddleReturn return_rule = nullptr);

  // One tick with the ball in play. After a lost life the caller puts the ball back.
  Outcome step(const Input& input, Events& events);

  void observe(JsonWriter& out) const;
  void fields(Fields& state);

  Paddle paddle;
  Ball ball;
  PaddleReturn paddle_return;
  int idle_ticks = 0;  // since a brick broke

 private:
  void look_and_fly(Events& events);
  void meet(const Contact& contact, Events& events);
};

}  // namespace broadside::court
