// The signs that many perks share.
#pragma once

#include "run/rules/run.h"

namespace broadside::run {

// The part of each paddle between two offsets, which run from -1 at its left end to 1.
inline void mark_paddles(const Run& run, double from, double to, Signs& signs) {
  for (int player = 0; player < run.arcade.players(); ++player) {
    const Rect& box = run.arcade.paddle_of(player).box();
    const double half = box.width / 2;
    signs.push_back({Sign::Kind::strip,
                     {box.center().x + from * half, box.top, (to - from) * half, box.height},
                     player});
  }
}

// Each ball for which `is_wanted(ball)` holds.
template <class Wanted>
void mark_balls(const Run& run, Signs& signs, Wanted is_wanted) {
  for (int ball = 0; ball < std::ssize(run.arcade.rally.balls); ++ball) {
    if (is_wanted(run.arcade.rally.balls[ball])) {
      signs.push_back({.kind = Sign::Kind::halo, .ball = ball});
    }
  }
}

// Each remaining brick for which `is_wanted(index)` holds.
template <class Wanted>
void mark_bricks(const Run& run, Sign::Kind kind, Signs& signs, Wanted is_wanted) {
  const court::Wall& wall = run.arcade.wall;
  for (int index = 0; index < wall.size(); ++index) {
    if (wall[index].remains() && is_wanted(index)) signs.push_back({kind, wall[index].box});
  }
}

// For Perk::show: a badge on each of the perk's bricks, or a frame around its one brick.
inline void show_bricks(const Run& run, const Held& held, Signs& signs) {
  mark_bricks(run, Sign::Kind::badge, signs, [&](int index) { return held.has_brick(index); });
}

inline void show_brick(const Run& run, const Held& held, Signs& signs) {
  mark_bricks(run, Sign::Kind::target, signs, [&](int index) { return index == held.brick; });
}

}  // namespace broadside::run
