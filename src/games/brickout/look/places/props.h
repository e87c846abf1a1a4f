// Things that stand in more than one place. Each has its foot at the pen's origin.
#pragma once

#include "games/brickout/look/places/pen.h"

namespace broadside::brickout {

// Three masts, sailing to the right. It is about 130 long.
void sketch_ship(const Pen& pen, Colour hull, Colour canvas);
// About 100 high. Its beam goes to the left for `beam` units.
void sketch_lighthouse(const Pen& pen, Colour stone, Colour shadow, double beam);
// About 200 high, leaning to the right.
void sketch_palm(const Pen& pen, Colour colour);
// A small flock around the origin.
void sketch_gulls(const Pen& pen, Colour colour, int count);
// A point of light, with its glow.
void sketch_lamp(const Pen& pen, Vec at, Colour colour);

}  // namespace broadside::brickout
