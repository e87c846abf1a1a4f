// The built-in player of both brick games. It sees what a person sees and steers with `aim`.
#pragma once

#include "court/rules/arcade/arcade.h"
#include "court/rules/classic.h"

namespace broadside::court {

// Where and when a ball next comes down to the paddle's height, if no brick is in its way.
struct Landing {
  double x = 0;
  double ticks = 0;
};
Landing forecast(const Rect& walls, const Rect& paddle, const Ball& ball);

// `seed` decides between shots that are equally good.
Input autoplay(const Classic& classic, std::uint64_t seed);
Input autoplay(const Arcade& arcade, std::uint64_t seed);

}  // namespace broadside::court
