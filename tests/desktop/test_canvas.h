// A canvas with a surface of its own, and comparing what two of them show.
#pragma once

#include <cstdlib>
#include <optional>
#include <string_view>

#include "desktop/paint/canvas.h"

namespace broadside::desktop {

inline std::string_view bytes_of(const Surface& surface) {
  cairo_surface_flush(surface.get());
  return {row_of<const char>(surface, 0), size_in_bytes(surface)};
}

struct TestCanvas {
  TestCanvas(const shell::Theme& theme, int width, int height)
      : surface(make_surface(CAIRO_FORMAT_RGB24, width, height)) {
    canvas.use_theme(theme);
    canvas.set_target(surface, height / kField.height);
  }
  Surface surface;
  Canvas canvas;
};

// Around the pixels in which the two differ by more than `tolerance`, out of 255.
inline std::optional<Rect> difference(const TestCanvas& one, const TestCanvas& other,
                                      int tolerance = 1) {
  const std::string_view a = bytes_of(one.surface);
  const std::string_view b = bytes_of(other.surface);
  std::optional<Rect> found;
  for (int at = 0; at < std::ssize(a); ++at) {
    const int gap = static_cast<unsigned char>(a[at]) - static_cast<unsigned char>(b[at]);
    if (at % 4 == 3 || std::abs(gap) <= tolerance) continue;
    const auto [row, column] = std::div(at / 4, width_of(one.surface));
    const Rect pixel{1.0 * column, 1.0 * row, 1, 1};
    found = found.value_or(pixel).joined(pixel);
  }
  return found;
}

}  // namespace broadside::desktop
