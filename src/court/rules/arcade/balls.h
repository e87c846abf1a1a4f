// How arcade balls are carried, served, aimed and bounced.
#pragma once

#include "court/rules/ball.h"
#include "court/rules/collision/open_space.h"
#include "game/event.h"

namespace broadside::court {

struct Arcade;

inline constexpr int kMaxBalls = 32;

struct ArcadeBall {
  Ball ball;
  bool is_held = false;  // it sits on the paddle
  double grip = 0;       // where, from the paddle's middle
  int hold_ticks = 0;    // until a recalled ball leaves by itself
  int idle_ticks = 0;    // since it touched the paddle or a brick that can break
  int player = 0;        // whose paddle it touched last
  // Only a run uses and stores these three.
  int pierces = 0;         // bricks that it will smash through
  int hits = 0;            // since it left the paddle
  bool is_banked = false;  // it has come straight from a side wall
  OpenSpace open_space;
};

// The unit direction of a ball returned at `x`: the further from the paddle's middle, the flatter.
Vec aimed_return(const Paddle& paddle, double x);

// In units a tick. It rises through a rally.
double ball_speed(const Arcade& arcade);

// A held ball goes when its player fires. Each event names its ball as the agent.
void step_balls(Arcade& arcade, const Input& input, Events& events);
// One more ball, which leaves the player's paddle at once.
void add_ball(Arcade& arcade, int player);
// Puts it back on its player's paddle, which it leaves by itself a second later.
void recall_ball(const Arcade& arcade, ArcadeBall& live);

void ball_fields(Arcade& arcade, Fields& state);

}  // namespace broadside::court
