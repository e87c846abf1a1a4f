// Reading and writing the pixels of a 32-bit Cairo surface directly.
#pragma once

#include <cstdint>

#include "core/geometry.h"
#include "desktop/paint/surface.h"

namespace broadside::desktop {

inline std::uint32_t* row_of(cairo_surface_t* surface, int y) {
  return reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface) +
                                          std::ptrdiff_t{y} *
                                              cairo_image_surface_get_stride(surface));
}

inline bool is_opaque(std::uint32_t pixel) {
  return pixel >> 24 == 0xff;
}

// By `share` 256ths, two channels at a time.
inline std::uint32_t scaled(std::uint32_t pixel, std::uint32_t share) {
  constexpr std::uint32_t kTwoChannels = 0x00ff00ff;
  return (((pixel & kTwoChannels) * share >> 8) & kTwoChannels) |
         (((pixel >> 8) & kTwoChannels) * share & ~kTwoChannels);
}

// Both are premultiplied.
inline std::uint32_t over(std::uint32_t top, std::uint32_t bottom) {
  return top + scaled(bottom, 256 - (top >> 24));
}

// Calls `paint(pixels, y, left, right)` for each row of `area` that is inside the clip, which must
// be one rectangle. `y` is the middle of the row, and `left` and `right` are the clip's.
template <class Paint>
void for_each_row(cairo_t* cairo, const Rect& area, Paint paint) {
  Vec from;
  Vec to;
  cairo_clip_extents(cairo, &from.x, &from.y, &to.x, &to.y);
  const Rect inside = area.clipped(Rect::spanning(from, to));
  cairo_surface_t* target = cairo_get_target(cairo);
  cairo_surface_flush(target);
  for (int y = static_cast<int>(inside.top); y < std::min(inside.bottom(), to.y); ++y) {
    paint(row_of(target, y), y + 0.5, from.x, to.x);
  }
  cairo_surface_mark_dirty(target);
}

}  // namespace broadside::desktop
