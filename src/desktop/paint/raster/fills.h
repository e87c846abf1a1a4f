// Filling boxes and glows, pixel by pixel. Cairo takes several times as long over them as a frame
// can spare. Sizes are in pixels.
#pragma once

#include "desktop/paint/raster/target.h"

namespace broadside::desktop {

// Colours that run from the top of a box to its foot.
struct Fade {
  Colour top;
  Colour foot;
};

// `rect` is on whole pixels, here and below.
void fill_rect(const Target& target, const Rect& rect, Fade fade);
// Through `a8`, whose middle row and column are repeated to make up the size.
void fill_stretched(const Target& target, const Rect& rect, Fade fade, const Surface& a8);
// From `colour` in the middle to nothing at the ellipse inside `rect`.
void paint_glow(const Target& target, const Rect& rect, Colour colour);

}  // namespace broadside::desktop
