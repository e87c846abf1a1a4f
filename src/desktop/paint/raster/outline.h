// Filling polygons with smooth edges. A frame has hundreds of small ones and scenery thousands, and
// Cairo takes four times as long over each.
#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "desktop/paint/raster/target.h"

namespace broadside::desktop {

// Closed loops of straight lines, in pixels. What they wind around is inside.
class Outline {
 public:
  // The last corner leads back to the first.
  void add_loop(std::span<const Vec> corners);

  void paint(const Target& target, Colour colour) const;
  // An A8 surface with its top left at the origin.
  Surface mask(int width, int height) const;

 private:
  struct Edge {
    Vec top;
    Vec foot;
    float winding;  // 1 if it runs down, and -1 if up
  };

  // Calls `paint(y, left, right, coverage)` for each stretch of a row. The coverage is in 255ths:
  // one value, or a pointer to one for each pixel. `area` is on whole pixels.
  template <class Paint>
  void for_each_stretch(const Rect& area, Paint paint) const;

  std::vector<Edge> edges_;
  Vec least_{HUGE_VAL, HUGE_VAL};
  Vec most_{-HUGE_VAL, -HUGE_VAL};
};

}  // namespace broadside::desktop
