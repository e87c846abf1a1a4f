// An imperfect player of the brick games, as a stand-in for a person: it acts on what it saw
// 200 ms ago, misjudges every landing a little, and cannot move the paddle in a flash.
#pragma once

#include <deque>

#include "core/random.h"
#include "court/rules/arcade/arcade.h"
#include "game/game.h"
#include "run/rules/motes.h"

namespace broadside::playtest {

class StandIn {
 public:
  explicit StandIn(std::uint64_t seed) : random_(seed) {}

  // Call it on every tick of a brick game under arcade or run rules.
  Input play(const Game& game);

 private:
  struct Glance {
    Rect walls;
    Rect paddle;
    court::Rally rally;
    std::vector<Vec> bricks;  // or a boss
    std::vector<run::Mote> motes;
  };

  static Glance glance_at(const Game& game);
  double decide(const Glance& seen);

  Random random_;
  std::deque<Glance> glances_;  // that it has not yet reacted to
  int ticks_ = 0;
  double hand_ = kField.center().x;
  double goal_ = hand_;
  bool was_falling_ = false;
  double error_ = 0;  // of this return
  Vec target_;
};

}  // namespace broadside::playtest
