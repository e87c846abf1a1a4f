// The things that are painted pixel by pixel, because Cairo takes several times as long over
// them as a frame can spare. All paint inside `cairo`'s clip, which must be one rectangle.
#pragma once

#include "core/colour.h"
#include "core/geometry.h"
#include "desktop/paint/surface.h"

namespace broadside::desktop {

// Without smoothing. `source` has its top left at `corner` from `pivot`, and is then turned by
// `angle`, clockwise about `pivot`.
void copy_turned(cairo_t* cairo, const Surface& source, Vec corner, Vec pivot, double angle);

// Over `rect`, which is on whole pixels and as high as `source`. Its middle column is repeated to
// make up the width.
void copy_widened(cairo_t* cairo, const Surface& source, const Rect& rect);

// A line of `width` along the ellipse inside `rect`, for which is_fit_for_rim must hold.
void paint_rim(cairo_t* cairo, const Rect& rect, double width, Colour colour);
bool is_fit_for_rim(const Rect& rect, double width);

}  // namespace broadside::desktop
