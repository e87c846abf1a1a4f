// From one scale to another, and back: a screen's units to pixels, or the field's to a screen's.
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

  // All of `world`, in proportion, in the middle of `room`.
  static Viewport fitting(const Rect& world, const Rect& room) {
    const double fit =
        std::max(0.01, std::min(room.width / world.width, room.height / world.height));
    return {fit, rounded(room.center() - world.center() * fit)};
  }

  Vec pixel(Vec point) const { return point * scale + offset; }
  Vec point(Vec pixel) const { return (pixel - offset) * (1 / scale); }
  Rect pixels(const Rect& rect) const {
    return Rect::spanning(pixel(rect.top_left()), pixel(rect.bottom_right()));
  }
  Rect points(const Rect& rect) const {
    return Rect::spanning(point(rect.top_left()), point(rect.bottom_right()));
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
