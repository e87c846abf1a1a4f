#include "draw/layout/screen_shape.h"

namespace broadside {
namespace {

// A larger screen shows the layout of this one, enlarged.
constexpr double kLongSide = 1280;
constexpr double kShortSide = 720;
// A smaller one is a thumbnail, and shows the layout of the field's own size, reduced.
constexpr double kSmallestSide = 300;

}  // namespace

ScreenShape ScreenShape::of(int pixels_across, int pixels_down, double density, Insets insets) {
  const double longer = std::max(pixels_across, pixels_down) / density;
  const double shorter = std::max(1, std::min(pixels_across, pixels_down)) / density;
  const bool is_thumbnail = shorter < kSmallestSide && longer < 1.5 * kSmallestSide;
  const double zoom = is_thumbnail
                          ? shorter / kField.height
                          : std::max(1.0, std::min(longer / kLongSide, shorter / kShortSide));
  const double scale = zoom * density;
  const Rect whole{0, 0, pixels_across / scale, pixels_down / scale};
  return {scale, whole,
          Rect::spanning(Vec{insets.left, insets.top} * (1 / zoom),
                         whole.bottom_right() - Vec{insets.right, insets.bottom} * (1 / zoom))};
}

}  // namespace broadside
