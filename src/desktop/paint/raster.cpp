#include "desktop/paint/raster.h"

#include <cstdint>

#include "desktop/paint/pixels.h"

namespace broadside::desktop {
namespace {

constexpr int kFractionBits = 16;

std::int64_t fixed_point(double pixels) {
  return static_cast<std::int64_t>(pixels * (1 << kFractionBits));
}

// Half the width of an ellipse, `rise` from its middle.
double half_chord(Vec radii, double rise) {
  return std::abs(rise) < radii.y ? radii.x * std::sqrt(1 - rise * rise / (radii.y * radii.y)) : 0;
}

// By Newton's method, for a point close to the outline. `point` is relative to the middle.
double distance_to_ellipse(Vec radii, Vec point) {
  Vec nearest = point;
  for (int step = 0; step < 2; ++step) {
    const Vec unit{nearest.x / radii.x, nearest.y / radii.y};
    const Vec slope{unit.x / radii.x, unit.y / radii.y};
    const double out = length(unit);
    nearest += slope * (out * (1 - out) / dot(slope, slope));
  }
  return length(nearest - point);
}

// Narrows `first` to `end` to the x for which `start + step * x` is from 0 to `size`.
void keep_inside(double start, double step, int size, double& first, double& end) {
  const double enters = -start / step;
  const double leaves = (size - start) / step;
  first = std::max(first, std::min(enters, leaves));
  end = std::min(end, std::max(enters, leaves));
}

}  // namespace

// Most of the pixels around a ship are clear, and passing them over is the saving.
void copy_turned(cairo_t* cairo, const Surface& source, Vec corner, Vec pivot, double angle) {
  const std::uint32_t* pixels = row_of(source.get(), 0);
  const std::uint64_t width = width_of(source);
  const std::uint64_t height = height_of(source);
  // In the source, a pixel to the right in the target and a pixel down.
  const Vec across{std::cos(angle), -std::sin(angle)};
  const Vec down{-across.y, across.x};
  const std::int64_t step_u = fixed_point(across.x);
  const std::int64_t step_v = fixed_point(across.y);

  const Circle reach{pivot, length(corner) + static_cast<double>(width + height)};
  for_each_row(cairo, reach.bounds(), [&](std::uint32_t* row, double y, double left, double right) {
    const Vec start = across * (0.5 - pivot.x) + down * (y - pivot.y) - corner;
    keep_inside(start.x, across.x, width_of(source), left, right);
    keep_inside(start.y, across.y, height_of(source), left, right);
    if (left >= right) return;
    const std::int64_t start_u = fixed_point(start.x);
    const std::int64_t start_v = fixed_point(start.y);
    const int end = static_cast<int>(std::ceil(right));
    for (int x = static_cast<int>(left); x < end; ++x) {
      const std::uint64_t u = (start_u + step_u * x) >> kFractionBits;
      const std::uint64_t v = (start_v + step_v * x) >> kFractionBits;
      // Rounding may still put the ends of a row a pixel outside.
      const std::uint32_t pixel = u < width && v < height ? pixels[v * width + u] : 0;
      if (pixel != 0) row[x] = over(pixel, row[x]);
    }
  });
}

void copy_widened(cairo_t* cairo, const Surface& source, const Rect& rect) {
  const int middle = width_of(source) / 2;
  const int first = static_cast<int>(rect.left);
  const int added = static_cast<int>(rect.width) - width_of(source);
  for_each_row(cairo, rect, [&](std::uint32_t* row, double y, double left, double right) {
    const std::uint32_t* pixels = row_of(source.get(), static_cast<int>(y - rect.top));
    const int end = static_cast<int>(std::min(right, rect.right()));
    int x = static_cast<int>(std::max(left, rect.left));
    for (; x < std::min(end, first + middle); ++x) row[x] = over(pixels[x - first], row[x]);
    const int middle_end = std::min(end, first + middle + added);
    const std::uint32_t fill = pixels[middle];
    if (is_opaque(fill)) {
      for (; x < middle_end; ++x) row[x] = fill;
    }
    for (; x < middle_end; ++x) row[x] = over(fill, row[x]);
    for (; x < end; ++x) row[x] = over(pixels[x - first - added], row[x]);
  });
}

void paint_rim(cairo_t* cairo, const Rect& rect, double width, Colour colour) {
  const std::uint32_t ink = 0xff000000 | (colour.red << 16) | (colour.green << 8) | colour.blue;
  const Vec center = rect.center();
  const Vec radii{rect.width / 2, rect.height / 2};
  const double reach = width / 2 + 1;
  // The line lies between the ellipse scaled up and down by this share.
  const double spread = reach / std::min(radii.x, radii.y);
  const auto paint_run = [&](std::uint32_t* row, double y, double from, double to) {
    for (int x = static_cast<int>(from); x < static_cast<int>(to); ++x) {
      const double away = distance_to_ellipse(radii, Vec{x + 0.5, y} - center);
      const double share = std::min({(width + 1) / 2 - away, width, 1.0}) * (colour.alpha + 1);
      if (share > 0) row[x] = over(scaled(ink, static_cast<std::uint32_t>(share)), row[x]);
    }
  };
  const Rect area = rect.grown(radii.x * spread, radii.y * spread);
  for_each_row(cairo, area, [&](std::uint32_t* row, double y, double left, double right) {
    const double outer = half_chord(radii * (1 + spread), y - center.y);
    const double hole = half_chord(radii * (1 - spread), y - center.y);
    const auto x_at = [&](double offset) { return std::clamp(center.x + offset, left, right); };
    paint_run(row, y, x_at(-outer), x_at(-hole));
    paint_run(row, y, x_at(hole), x_at(outer + 1));
  });
}

// Its distances are exact for a circle. Those for an ellipse hold only close to the outline.
bool is_fit_for_rim(const Rect& rect, double width) {
  constexpr double kWidestOnEllipse = 2.75;
  const bool is_circle = std::abs(rect.width - rect.height) < 0.01;
  return std::min(rect.width, rect.height) > width + 2 && (is_circle || width <= kWidestOnEllipse);
}

}  // namespace broadside::desktop
