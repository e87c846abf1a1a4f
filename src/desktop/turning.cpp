// Cairo fetches and blends every pixel of the turned bounds, though most of those around a ship are
// clear. Passing them over is what keeps three ships sinking at once within a frame.
#include "desktop/turning.h"

#include <cstdint>

namespace broadside::desktop {
namespace {

constexpr int kFractionBits = 16;

std::int64_t fixed_point(double pixels) {
  return static_cast<std::int64_t>(pixels * (1 << kFractionBits));
}

std::uint32_t* row_of(cairo_surface_t* surface, int y) {
  return reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface) +
                                          std::ptrdiff_t{y} *
                                              cairo_image_surface_get_stride(surface));
}

// Both are premultiplied. Two channels are scaled at a time.
std::uint32_t over(std::uint32_t top, std::uint32_t bottom) {
  constexpr std::uint32_t kTwoChannels = 0x00ff00ff;
  const std::uint32_t through = 256 - (top >> 24);
  return top + (((bottom & kTwoChannels) * through >> 8) & kTwoChannels) +
         (((bottom >> 8) & kTwoChannels) * through & ~kTwoChannels);
}

// Narrows `first` to `end` to the x for which `start + step * x` is from 0 to `size`.
void keep_inside(double start, double step, int size, double& first, double& end) {
  const double enters = -start / step;
  const double leaves = (size - start) / step;
  first = std::max(first, std::min(enters, leaves));
  end = std::min(end, std::max(enters, leaves));
}

}  // namespace

void copy_turned(cairo_t* cairo, const Surface& source, Vec corner, Vec pivot, double angle) {
  Vec from;
  Vec to;
  cairo_clip_extents(cairo, &from.x, &from.y, &to.x, &to.y);
  cairo_surface_t* target = cairo_get_target(cairo);
  cairo_surface_flush(target);
  const std::uint32_t* pixels = row_of(source.get(), 0);
  const std::uint64_t width = width_of(source);
  const std::uint64_t height = height_of(source);
  // In the source, a pixel to the right in the target and a pixel down.
  const Vec across{std::cos(angle), -std::sin(angle)};
  const Vec down{-across.y, across.x};

  for (int y = static_cast<int>(from.y); y < to.y; ++y) {
    const Vec start = across * (0.5 - pivot.x) + down * (y + 0.5 - pivot.y) - corner;
    double first = from.x;
    double end = to.x;
    keep_inside(start.x, across.x, width_of(source), first, end);
    keep_inside(start.y, across.y, height_of(source), first, end);
    if (first >= end) continue;

    std::uint32_t* row = row_of(target, y);
    const std::int64_t start_u = fixed_point(start.x);
    const std::int64_t start_v = fixed_point(start.y);
    const std::int64_t step_u = fixed_point(across.x);
    const std::int64_t step_v = fixed_point(across.y);
    const int last = static_cast<int>(std::ceil(end));
    for (int x = static_cast<int>(first); x < last; ++x) {
      const std::uint64_t u = (start_u + step_u * x) >> kFractionBits;
      const std::uint64_t v = (start_v + step_v * x) >> kFractionBits;
      // Rounding may still put the ends of a row a pixel outside.
      const std::uint32_t pixel = u < width && v < height ? pixels[v * width + u] : 0;
      if (pixel != 0) row[x] = over(pixel, row[x]);
    }
  }
  cairo_surface_mark_dirty(target);
}

}  // namespace broadside::desktop
