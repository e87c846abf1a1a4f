// The events of the brick games. In arcade play, `agent` is the index of the ball that did it.
#pragma once

#include "court/rules/wall.h"
#include "game/event.h"

namespace broadside::court {

enum class EventType {
  serve,
  serve_refused,
  wall_bounce,
  paddle_bounce,
  ball_lost,
  // The `subject` of these three is the symbol of the brick's kind, and their `index` is the
  // brick's.
  brick_broken,  // `text` is its word, if it has one
  brick_dented,
  brick_unharmed,
  explosion,
  bonus_caught,  // `subject` is the Bonus, and `index` the player
  shot_fired,
  ball_recalled,
  seeking_began,
  finale_began,
  lightning,
};

inline Event& add_brick_event(Events& events, EventType type, const Wall& wall, int index) {
  Event& event = events.add(type, wall[index].box);
  event.subject = static_cast<unsigned char>(wall[index].kind->symbol);
  event.index = index;
  return event;
}

}  // namespace broadside::court
