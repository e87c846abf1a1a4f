// When a moving circle first touches a rectangle. No speed can tunnel through it.
#pragma once

#include <optional>

#include "core/geometry.h"

namespace broadside {

struct Touch {
  double time = 0;  // the share of the travel made before touching, 0 to 1
  Vec normal;       // of length 1, from the rectangle toward the circle's centre
};

// The way out of `rect` for `point`, of length 1: through the closest side if it is inside.
Vec outward_normal(const Rect& rect, Vec point);

// A circle that starts in overlap touches at time 0 if it heads further in, and never if it is
// on its way out. One that only grazes the rectangle does not touch it.
std::optional<Touch> sweep(const Circle& circle, Vec travel, const Rect& rect);

}  // namespace broadside
