// Draws a thing on the table about its own origin, turned and lit as it lies.
#pragma once

#include <vector>

#include "games/words/look/shop/lamplight.h"

namespace broadside::words {

inline constexpr Colour kBrass = rgb(0xd9a441);
inline constexpr Colour kBrightBrass = rgb(0xffe6a0);
inline constexpr Colour kDarkBrass = rgb(0x6e4a14);

// The corners of an ellipse, or of the part of one from `from` to `to`, in turns from its right.
std::vector<Vec> ellipse(Vec center, Vec radii, double from = 0, double to = 1);
std::vector<Vec> corners_of(const Rect& box);

struct Prop {
  DisplayList& list;
  const Lamplight& light;
  Vec at;
  double angle = 0;  // radians, clockwise
  double scale = 1;

  Vec placed(Vec point) const { return at + turned(point * scale, angle); }
  void fill(std::vector<Vec> corners, Colour colour) const;
  void line(std::vector<Vec> points, Colour colour, double width) const;
  // Soft, and away from the lantern by as much as the thing is high.
  void shadow(std::vector<Vec> corners, double height) const;
};

}  // namespace broadside::words
