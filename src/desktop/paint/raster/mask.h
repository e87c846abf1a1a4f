// How much of each pixel a shape covers, kept to be painted in any colour.
#pragma once

#include <vector>

#include "desktop/paint/raster/target.h"

namespace broadside::desktop {

class Mask {
 public:
  Mask() = default;
  // Only the part that has ink is kept.
  explicit Mask(const Surface& a8);

  // With the surface's top left at the whole pixel `at`.
  void paint(const Target& target, Vec at, Colour colour) const;
  // The surface has its top left at `corner` from `pivot`, and is then turned by `angle`, clockwise
  // about `pivot`.
  void paint_turned(const Target& target, Vec corner, Vec pivot, double angle, Colour colour) const;

  friend std::size_t size_in_bytes(const Mask& mask) { return mask.coverage_.size(); }

 private:
  // In the surface. It has a clear border of a pixel, so that smoothing needs no special case.
  Vec corner_;
  int width_ = 0;
  int height_ = 0;
  std::vector<std::uint8_t> coverage_;
};

}  // namespace broadside::desktop
