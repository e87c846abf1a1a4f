// Draws a thing in units of its own, wherever it stands and at any size.
#pragma once

#include <vector>

#include "draw/display_list.h"

namespace broadside::brickout {

using Points = std::vector<Vec>;

// Along the cubic Bézier curve with these four control points.
Points curve(Vec from, Vec pull, Vec other_pull, Vec to);
// Carries an outline on through `more`.
void extend(Points& outline, const Points& more);

struct Pen {
  DisplayList& list;
  Vec origin;
  double scale = 1;
  double facing = 1;  // -1 mirrors it
  double tilt = 0;    // radians, clockwise. Boxes, ovals and glows stay upright

  Vec at(Vec point) const;

  void shape(Colour colour, Points corners) const;
  void line(Colour colour, double width, Points points) const;
  // A stroke whose width changes from end to end: a trunk, a frond, a tentacle.
  void taper(Colour colour, double first_width, double last_width, const Points& spine) const;
  // It comes to a point at both ends: a ripple, a leaf, a fish. `bow` bends it upward.
  void lens(Colour colour, Vec center, double length, double thickness, double bow = 0) const;
  void box(Colour colour, const Rect& rect) const;
  void oval(Colour colour, Vec center, double width, double height) const;
  void glow(Colour colour, Vec center, double width, double height) const;
};

}  // namespace broadside::brickout
