// What every brick game has in every mode, apart from its paddles and balls.
#pragma once

#include <cstdint>

#include "core/json/json_writer.h"
#include "core/ticks.h"
#include "court/rules/collision/flight.h"
#include "court/rules/event_type.h"

namespace broadside::court {

// How a tick ended.
enum class Outcome {
  waiting,  // the ball has not been served
  rally,
  stalled,  // the ball is taken back, at no cost
  life_lost,
  cleared,
};

// The velocity with which a paddle sends back a ball that touches it at `x`.
using PaddleReturn = Vec (*)(const Paddle& paddle, double x);

struct Court {
  static constexpr int kMaxLives = 99;

  Rect walls;  // the frame that the ball stays in, open at the bottom
  Random random;
  Wall wall;  // the bricks
  std::int64_t score = 0;
  int lives = 0;
  int streak = 0;   // bricks broken since a paddle last touched a ball
  int returns = 0;  // of a ball by a paddle, in the whole game

  bool has_reached_bottom(const Ball& ball) const {
    return ball.center().y + ball.radius() >= walls.bottom();
  }

  // Each of these also reports what happened.
  void break_brick(int index, int points, Events& events);
  // Sends the ball off at `velocity`, unless that would be into the paddle.
  void return_ball(Ball& ball, Vec velocity, Vec normal, Events& events);
  Outcome lose_life(const Ball& ball, Events& events);

  void observe_bricks(JsonWriter& out, bool with_kinds) const;
  // The first paddle is stored among the court's own fields.
  void fields(Fields& state, Paddle& paddle);
};

}  // namespace broadside::court
