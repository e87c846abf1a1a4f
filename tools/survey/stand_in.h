// An imperfect player of the brick games, as a stand-in for a person: it acts on what it saw
// 200 ms ago, misjudges every landing a little, and cannot move the paddle in a flash.
#pragma once

#include <deque>

#include "core/random.h"
#include "game/game.h"

namespace broadside::survey {

class StandIn {
 public:
  StandIn(const Rect& walls, std::uint64_t seed) : walls_(walls), random_(seed) {}

  // Call it on every tick.
  Input play(const Game& game);

 private:
  double decide(const Observation& seen);

  Rect walls_;
  Random random_;
  std::deque<Observation> glances_;  // that it has not yet reacted to
  int ticks_ = 0;
  double hand_ = kField.center().x;
  double goal_ = hand_;
  bool was_falling_ = false;
  double error_ = 0;  // of this return
  Vec target_;
};

}  // namespace broadside::survey
