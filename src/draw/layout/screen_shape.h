// The size of a window in the units that screens are laid out in.
#pragma once

#include "core/geometry.h"

namespace broadside {

// What a notch, a home bar or round corners take from each edge, in device-independent pixels.
struct Insets {
  double top = 0;
  double right = 0;
  double bottom = 0;
  double left = 0;
};

// A unit is a device-independent pixel, or more on a large screen, which is seen from further off.
struct ScreenShape {
  double scale = 1;  // pixels to a unit
  Rect whole = kField;
  Rect safe = kField;  // for all that is read or pressed

  // `density` is the pixels to a device-independent one.
  static ScreenShape of(int pixels_across, int pixels_down, double density = 1, Insets insets = {});

  bool is_tall() const { return whole.height > whole.width; }
};

}  // namespace broadside
