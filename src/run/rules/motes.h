// The small things that fly in a run: shots, prizes to catch, and what a boss throws.
#pragma once

#include "core/fields.h"
#include "game/event.h"

namespace broadside::run {

struct Run;

struct Mote {
  enum class Kind { shot, prize, threat };

  Kind kind = Kind::shot;
  Vec center;
  Vec velocity;
  int perk = 0;    // the place in the build of the one that made it
  int hits = 1;    // that a shot has left
  int letter = 0;  // a prize's code point; a coin has none

  Rect box() const {
    const double size = kind == Kind::shot ? 6 : 20;
    return Rect::around(center, size, size);
  }
};

void add_mote(Run& run, const Mote& mote);
void step_motes(Run& run, Events& events);
void mote_fields(Run& run, Fields& state);

}  // namespace broadside::run
