// What every brick game has, under either rules.
#pragma once

#include <cstdint>

#include "court/rules/flight.h"
#include "game/event.h"
#include "game/game.h"
#include "game/ticks.h"

namespace broadside::court {

// The autoplayer waits this long before it serves, so that a watcher can take in the field.
inline constexpr int kServeWait = ticks_in(0.75);

// How a tick of play ended.
enum class Outcome { rally, life_lost, cleared };

// The velocity with which a paddle sends back a ball that touches it at `x`.
using PaddleReturn = Vec (*)(const Paddle& paddle, double x);

struct Court {
  static constexpr int kMaxLives = 99;

  Rect walls;
  Paddle paddle;
  Random random;
  Wall wall;
  std::int64_t score = 0;
  int lives = 0;
  int run = 0;      // bricks broken since the paddle last touched a ball
  int returns = 0;  // how often it has

  bool has_reached_bottom(const Ball& ball) const {
    return ball.center().y + ball.radius() >= walls.bottom();
  }

  // Each of these also reports what happened.
  void break_brick(int index, int points, Events& events);
  // Sends the ball off at `velocity`, unless that would be into the paddle.
  void return_ball(Ball& ball, Vec velocity, Vec normal, Events& events);
  Outcome lose_life(const Ball& ball, Events& events);

  // Of the paddle and the bricks; the rules add the rest.
  Observation observe() const;
  Summary summary(int level, int levels) const;

  void fields(Fields& state);
};

}  // namespace broadside::court
