// From field units to pixels, and back.
#pragma once

#include "draw/display_list.h"

namespace broadside {

// The nearest whole pixel.
inline Vec rounded(Vec pixel) {
  return {std::floor(pixel.x + 0.5), std::floor(pixel.y + 0.5)};
}

struct Viewport {
  double scale = 1;
  Vec offset;

  // The whole field, in proportion, in the middle of that many pixels.
  static Viewport fitting(int width, int height) {
    const double fit = std::min(width / kField.width, height / kField.height);
    return {fit, rounded(Vec{width - kField.width * fit, height - kField.height * fit} * 0.5)};
  }

  Vec pixel(Vec point) const { return point * scale + offset; }
  Vec point(Vec pixel) const { return (pixel - offset) * (1 / scale); }
  Rect pixels(const Rect& rect) const {
    return Rect::spanning(pixel(rect.top_left()), pixel(rect.bottom_right()));
  }
  // On a whole pixel, or on a half if the stamp glides.
  Vec origin_of(const Stamp& stamp) const {
    return stamp.glides ? rounded(pixel(stamp.at) * 2) * 0.5 : rounded(pixel(stamp.at));
  }
  // With its edges on whole pixels, and at least one pixel each way.
  Rect snapped(const Rect& rect) const {
    const Vec from = rounded(pixel(rect.top_left()));
    const Vec to = rounded(pixel(rect.bottom_right()));
    return {from.x, from.y, std::max(1.0, to.x - from.x), std::max(1.0, to.y - from.y)};
  }
};

}  // namespace broadside
