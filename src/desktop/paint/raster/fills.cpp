#include "desktop/paint/raster/fills.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

namespace broadside::desktop {
namespace {

// A glow's light is looked up by the square of the distance from its middle, in this many steps.
constexpr int kGlowSteps = 1 << 14;

const std::array<std::uint8_t, kGlowSteps + 1>& glow_light() {
  static const auto light = [] {
    std::array<std::uint8_t, kGlowSteps + 1> table{};
    for (int step = 0; step < kGlowSteps; ++step) {
      const double nearness = 1 - std::sqrt((step + 0.5) / kGlowSteps);
      table[step] = static_cast<std::uint8_t>(255.5 * nearness * nearness);
    }
    return table;
  }();
  return light;
}

Pixel ink_of_row(Fade fade, const Rect& rect, int y) {
  if (fade.top == fade.foot) return pixel_of(fade.top);
  const double share = (y + 0.5 - rect.top) / rect.height;
  const auto mix = [share](int from, int to) { return from + (to - from) * share; };
  const double alpha = mix(fade.top.alpha, fade.foot.alpha);
  const auto channel = [&](int from, int to) {
    return static_cast<Pixel>(std::lround(mix(from, to) * alpha / 255));
  };
  return channel(255, 255) << 24 | channel(fade.top.red, fade.foot.red) << 16 |
         channel(fade.top.green, fade.foot.green) << 8 | channel(fade.top.blue, fade.foot.blue);
}

// Half the width of an ellipse, `rise` from its middle.
double half_chord(Vec radii, double rise) {
  return std::abs(rise) < radii.y ? radii.x * std::sqrt(1 - rise * rise / (radii.y * radii.y)) : 0;
}

}  // namespace

void fill_rect(const Target& target, const Rect& rect, Fade fade) {
  const Target part = target.within(rect);
  for (int y = part.top; y < part.bottom; ++y) {
    fill_row(part.row(y) + part.left, part.width(), ink_of_row(fade, rect, y));
  }
}

void fill_stretched(const Target& target, const Rect& rect, Fade fade, const Surface& a8) {
  const Target part = target.within(rect);
  if (part.is_empty()) return;
  const int middle = width_of(a8) / 2;
  const int middle_row = height_of(a8) / 2;
  const int added = static_cast<int>(rect.width) - width_of(a8);
  const int added_rows = static_cast<int>(rect.height) - height_of(a8);
  const int first = static_cast<int>(rect.left);
  const int from = std::clamp(first + middle, part.left, part.right);
  const int to = std::clamp(first + middle + added, part.left, part.right);
  const std::uint8_t* mask = row_of<std::uint8_t>(a8, 0);
  const std::ptrdiff_t stride = cairo_image_surface_get_stride(a8.get());
  for (int y = part.top; y < part.bottom; ++y) {
    const int down = y - static_cast<int>(rect.top);
    const std::uint8_t* coverage = mask + stride * std::clamp(middle_row, down - added_rows, down);
    const Pixel ink = ink_of_row(fade, rect, y);
    Pixel* row = part.row(y);
    if (part.left < from) {
      fill_row(row + part.left, from - part.left, ink, coverage + (part.left - first));
    }
    fill_row(row + from, to - from, scaled(ink, coverage[middle]));
    if (to < part.right) fill_row(row + to, part.right - to, ink, coverage + (to - first - added));
  }
}

void paint_glow(const Target& target, const Rect& rect, Colour colour) {
  const Target part = target.within(rect);
  if (part.is_empty()) return;
  const Vec radii{rect.width / 2, rect.height / 2};
  const Vec center = rect.center();
  const auto squared = [](double share) { return static_cast<int>(share * share * kGlowSteps); };
  std::vector<int> across(part.width());
  for (int x = part.left; x < part.right; ++x) {
    across[x - part.left] = squared((x + 0.5 - center.x) / radii.x);
  }
  std::vector<std::uint8_t> row(part.width());
  std::uint8_t* const coverage = row.data();
  const std::uint8_t* const light = glow_light().data();
  for (int y = part.top; y < part.bottom; ++y) {
    const int down = squared((y + 0.5 - center.y) / radii.y);
    const double reach = half_chord(radii, y + 0.5 - center.y);
    const Target lit = part.within({center.x - reach, 1.0 * y, 2 * reach, 1});
    const int* const squares = across.data() + (lit.left - part.left);
    const int count = lit.width();
    for (int x = 0; x < count; ++x) coverage[x] = light[std::min(squares[x] + down, kGlowSteps)];
    fill_row(lit.row(y) + lit.left, count, pixel_of(colour), coverage);
  }
}

}  // namespace broadside::desktop
