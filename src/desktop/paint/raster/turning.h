// Painting a picture that is turned. Cairo takes several times as long.
#pragma once

#include <cmath>
#include <cstdint>

#include "desktop/paint/raster/target.h"
#include "draw/display_list.h"

namespace broadside::desktop {

inline constexpr int kFractionBits = 16;

// `picture` is relative to `pivot`, a whole number of pixels each way, and turned by `angle`,
// clockwise. Calls `paint(pixel, u, v)` for each pixel of `target` whose middle is inside it. `u`
// and `v` are that place in the picture, in fixed point.
template <class Paint>
void for_each_turned(const Target& target, const Rect& picture, Vec pivot, double angle,
                     Paint paint) {
  const auto fixed = [](double pixels) {
    return static_cast<std::int64_t>(pixels * (1 << kFractionBits));
  };
  // In the picture, a pixel to the right in the target and a pixel down.
  const Vec across{std::cos(angle), -std::sin(angle)};
  const Vec down{-across.y, across.x};
  const std::int64_t step_u = fixed(across.x);
  const std::int64_t step_v = fixed(across.y);
  const std::uint64_t width = fixed(picture.width);
  const std::uint64_t height = fixed(picture.height);

  const Circle reach{pivot + turned(picture.center(), angle),
                     length({picture.width, picture.height}) / 2 + 1};
  const Target part = target.within(reach.bounds());
  for (int y = part.top; y < part.bottom; ++y) {
    const Vec start = across * (0.5 - pivot.x) + down * (y + 0.5 - pivot.y) - picture.top_left();
    double left = part.left;
    double right = part.right;
    const auto keep_inside = [&](double from, double step, double size) {
      const double enters = -from / step;
      const double leaves = (size - from) / step;
      left = std::max(left, std::min(enters, leaves));
      right = std::min(right, std::max(enters, leaves));
    };
    keep_inside(start.x, across.x, picture.width);
    keep_inside(start.y, across.y, picture.height);
    if (left >= right) continue;
    const int first = static_cast<int>(left);
    std::uint64_t u = fixed(start.x) + step_u * first;
    std::uint64_t v = fixed(start.y) + step_v * first;
    Pixel* const end = part.row(y) + static_cast<int>(std::ceil(right));
    for (Pixel* pixel = part.row(y) + first; pixel < end; ++pixel, u += step_u, v += step_v) {
      // Rounding may still put the ends of a row a pixel outside.
      if (u < width && v < height) paint(*pixel, u, v);
    }
  }
}

// Without smoothing. `source` has its top left at `corner` from `pivot`, and is then turned by
// `angle`, clockwise about `pivot`.
void copy_turned(const Target& target, const Surface& source, Vec corner, Vec pivot, double angle);

}  // namespace broadside::desktop
