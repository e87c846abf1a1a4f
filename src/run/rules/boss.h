// The ghost ship and the Kraken. A ball turns away from a boss but is never pushed by one, so it
// cannot be squeezed against a brick or a wall.
#pragma once

#include <array>
#include <vector>

#include "core/fields.h"
#include "core/ticks.h"
#include "game/event.h"

namespace broadside::run {

struct Run;

struct Boss {
  enum class Kind { ship, kraken };

  struct Part {
    Rect box;
    int harm = 0;  // that a ball does there
    bool is_there = true;
  };
  // The hull or the head comes first. Then come the crew, or the tips of the arms.
  using Parts = std::array<Part, 5>;

  static constexpr int kWarningTicks = ticks_in(0.8);  // before it fires
  static constexpr int kHurtTicks = ticks_in(0.4);

  Boss(Kind boss_kind, const Rect& field_walls, std::size_t reserve);

  int most_health() const { return kind == Kind::ship ? 36 : 50; }
  // Below half its health it moves and fires faster.
  bool is_angry() const { return 2 * health <= most_health(); }
  bool is_about_to_fire() const { return reload_ticks <= kWarningTicks; }
  Vec center() const;
  // Whether it is on its way to the right.
  bool heads_right() const;
  Parts parts() const;

  void fields(Fields& state);

  Kind kind;
  Rect walls;
  int health = 0;
  int course = 0;     // how far it has gone, in half ticks at its first pace
  int crew = 0b1111;  // a bit for each head on the ship
  int reload_ticks = 0;
  int hurt_ticks = 0;          // until a shot can harm it again
  std::vector<int> is_raised;  // 1 or 0 for each brick of the board's reserve
};

void step_boss(Run& run, Events& events);
// Returns whether `shot` has met it.
bool shoot_boss(Run& run, const Rect& shot, Events& events);

}  // namespace broadside::run
