// The outlines of round boxes, ovals and lines.
#pragma once

#include "desktop/paint/raster/target.h"
#include "draw/viewport.h"

namespace broadside::desktop {

// A mask of a box with round corners: of its inside if `stroke` is 0, else of a line that wide
// inside its edge. Sizes are in pixels.
Surface box_mask(int width, int height, double radius, double stroke);

void paint_oval(const Target& target, const Viewport& view, const Oval& oval);
void paint_path(const Target& target, const Viewport& view, const Path& path);

}  // namespace broadside::desktop
