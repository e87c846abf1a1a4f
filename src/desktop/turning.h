// Copying a surface at an angle, without smoothing.
#pragma once

#include "desktop/surface.h"
#include "engine/geometry.h"

namespace broadside::desktop {

// Lays `source` over the pixels inside `cairo`'s clip, which must be one rectangle. Its top left is
// at `corner` from `pivot`, and it is then turned by `angle`, clockwise about `pivot`.
void copy_turned(cairo_t* cairo, const Surface& source, Vec corner, Vec pivot, double angle);

}  // namespace broadside::desktop
