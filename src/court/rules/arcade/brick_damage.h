// What hits do to arcade bricks: dents, explosions, growth and healing.
#pragma once

#include <vector>

#include "core/fields.h"
#include "game/event.h"

namespace broadside::court {

struct Arcade;

// An explosion that is about to happen.
struct Fuse {
  int brick = 0;
  int ticks = 0;
};

// The bricks that change by themselves.
struct BrickTimers {
  std::vector<Fuse> fuses;
  std::vector<int> healers;  // the bricks that began the level able to heal

  bool is_idle() const { return fuses.empty() && healers.empty(); }
};

// For a wall that has just been laid.
void start_brick_timers(Arcade& arcade);
void step_brick_timers(Arcade& arcade, Events& events);

// With whatever power the balls have.
void hit_with_ball(Arcade& arcade, int index, Events& events);
// One ordinary hit, from a ball or a shot.
void hit_brick(Arcade& arcade, int index, Events& events);
// At once, whatever its armour and hits left.
void destroy_brick(Arcade& arcade, int index, Events& events);

// What the wall's own fields leave out.
void brick_fields(Arcade& arcade, Fields& state);

}  // namespace broadside::court
