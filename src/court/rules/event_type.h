// The events of the brick games.
#pragma once

#include "court/rules/brick.h"
#include "game/event.h"

namespace broadside::court {

enum class EventType {
  serve,
  serve_refused,
  wall_bounce,
  paddle_bounce,
  ball_lost,
  // The `subject` of these three is the symbol of the brick's kind.
  brick_broken,  // `text` is its word, if it has one
  brick_dented,
  brick_unharmed,
  explosion,
  bonus_caught,  // `subject` is the Bonus
  shot_fired,
  ball_recalled,
  seeking_began,
  finale_began,
  lightning,
};

inline Event& add_brick_event(Events& events, EventType type, const Brick& brick) {
  Event& event = events.add(type, brick.box);
  event.subject = static_cast<unsigned char>(brick.kind->symbol);
  return event;
}

}  // namespace broadside::court
