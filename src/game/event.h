// What a step leaves behind for sound, particles and progress. Nothing flows back to the rules.
#pragma once

#include <string>
#include <vector>

#include "core/colour.h"
#include "core/geometry.h"

namespace broadside {

struct Event {
  enum class Kind {
    serve,
    wall,       // a bounce off the frame
    paddle,     // a bounce off the paddle
    brick,      // a brick breaks; `text` is its word, if it has one
    dent,       // a brick is hit and stands
    clang,      // a brick that cannot break is hit
    blast,      // an explosion
    bonus,      // `text` names what was caught
    penalty,    // likewise
    shot,       // the gun fires
    help,       // last-brick help arrives
    lightning,  // it strikes `area`
    lost_ball,
    refuse,  // what the player entered will not do
    miss,    // a click hits nothing
    hit,     // a click hits a target
    combo,   // one click hits several; `text` cheers it
    sink,
    level,  // `level` is cleared, the last one too
    won,
    lost,
  };

  Kind kind = Kind::serve;
  Rect area = kField;  // where it happened
  Colour colour = kPaper;
  std::string text;
  int points = 0;  // won here
  int run = 0;     // hits in a row, this one included: the pitch rises with it
  int level = 0;
  int stars = 0;  // earned on `level`, in a game that gives them
};

using Events = std::vector<Event>;

}  // namespace broadside
