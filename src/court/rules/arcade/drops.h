// How bonuses fall, and what catching one does.
#pragma once

#include "court/rules/arcade/arcade_paddle.h"
#include "game/event.h"

namespace broadside::court {

struct Arcade;

// A bonus on its way down.
struct Drop {
  static constexpr double kSpeed = per_tick(50);

  Bonus bonus{};
  Vec center;

  Rect box() const { return Rect::around(center, 40 * kFormatScale, 20 * kFormatScale); }
};

// Lets fall whatever the brick at `index` holds.
void release_bonus(Arcade& arcade, int index);
void step_drops(Arcade& arcade, Events& events);
void catch_bonus(Arcade& arcade, int player, Bonus bonus, Events& events);

void drop_fields(Arcade& arcade, Fields& state);

}  // namespace broadside::court
