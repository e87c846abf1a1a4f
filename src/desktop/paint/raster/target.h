// Where painting lands: a rectangle of a 32-bit surface.
#pragma once

#include <algorithm>

#include "core/geometry.h"
#include "desktop/paint/raster/pixels.h"
#include "desktop/paint/surface.h"

namespace broadside::desktop {

class Target {
 public:
  // All of `surface`, which must outlive this. Cairo is not told what is painted.
  explicit Target(const Surface& surface)
      : right(width_of(surface)),
        bottom(height_of(surface)),
        pixels_(row_of<Pixel>(surface, 0)),
        stride_(cairo_image_surface_get_stride(surface.get()) / 4) {}

  // The part of it that is in `area`, which is on whole pixels.
  Target within(const Rect& area) const {
    const auto kept = [](double at, int least, int most) {
      return static_cast<int>(std::clamp<double>(at, least, most));
    };
    Target part = *this;
    part.left = kept(area.left, left, right);
    part.top = kept(area.top, top, bottom);
    part.right = kept(area.right(), part.left, right);
    part.bottom = kept(area.bottom(), part.top, bottom);
    return part;
  }

  int width() const { return right - left; }
  bool is_empty() const { return left == right || top == bottom; }
  Rect rect() const { return {1.0 * left, 1.0 * top, 1.0 * width(), 1.0 * (bottom - top)}; }

  // From the surface's left edge, which may be further out than `left`.
  Pixel* row(int y) const { return pixels_ + y * stride_; }

  int left = 0;
  int top = 0;
  int right;
  int bottom;

 private:
  Pixel* pixels_;
  std::ptrdiff_t stride_;
};

}  // namespace broadside::desktop
