// What differs between two frames, so that a painter can leave the rest alone.
#pragma once

#include <vector>

#include "draw/display_list.h"

namespace broadside {

// The bounds of every item that came, went, changed or changed its place in the order, unless it is
// unseen.
std::vector<Rect> changed_bounds(const DisplayList& before, const DisplayList& after);

struct PixelRect {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  Rect rect() const { return {1.0 * left, 1.0 * top, 1.0 * width, 1.0 * height}; }
  bool operator==(const PixelRect&) const = default;
};

// Gathers many small, overlapping areas of a picture into a few that do not overlap.
class Damage {
 public:
  Damage(int width, int height);

  // In pixels. Parts outside the picture are ignored.
  void add(const Rect& area);
  std::vector<PixelRect> rects() const;

 private:
  int width_;
  int height_;
  int tile_;  // pixels along a tile's side
  int columns_;
  std::vector<char> damaged_;  // by tile, row after row
};

}  // namespace broadside
