// The gun that a bonus puts on the paddle, and its shots.
#pragma once

#include "court/rules/arcade/arcade_paddle.h"
#include "court/rules/collision/open_space.h"
#include "game/event.h"

namespace broadside::court {

struct Arcade;

inline constexpr int kMaxShots = 64;

struct Shot {
  static constexpr double kSpeed = per_tick(200);
  static constexpr double kLength = 15;

  Vec center;
  OpenSpace open_space;

  Rect box() const { return Rect::around(center, 5, kLength); }
};

void step_gun(Arcade& arcade, ArcadePaddle& paddle, bool fires, Events& events);
void step_shots(Arcade& arcade, Events& events);

}  // namespace broadside::court
