// What a perk puts on the field so that the player can see it at work. The look draws them.
#pragma once

#include <string>
#include <vector>

#include "core/geometry.h"

namespace broadside::run {

struct Sign {
  enum class Kind {
    hazard,     // a strip that costs the combo
    zone,       // a stretch of the field
    badge,      // a brick with the perk's icon on it
    underline,  // a brick, where many are marked
    target,     // one brick, framed
    strip,      // a part of a paddle
    raft,       // it returns the ball
    net,
    halo,    // around a ball
    dots,    // along `points`
    letters  // `text` and `rest`, of which the first has been won
  };

  Kind kind = Kind::zone;
  Rect box;
  int player = -1;  // it moves with that player's paddle
  int ball = -1;    // or with that ball
  std::vector<Vec> points;
  std::string text;
  std::string rest;
};

using Signs = std::vector<Sign>;

}  // namespace broadside::run
