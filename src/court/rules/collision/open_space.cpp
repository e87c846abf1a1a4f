#include "court/rules/collision/open_space.h"

namespace broadside::court {

// The shortest look comes first, so that failing among the bricks is cheap.
bool OpenSpace::look_ahead(Vec center, double reach, Vec velocity, const Wall& wall) {
  constexpr double kSlack = 1;  // for a ball that gains speed, and for rounding
  bool is_found = false;
  for (const int ticks : {3, 12, 48}) {
    const Rect way = Rect::spanning(center, center + velocity * ticks).grown(reach + kSlack);
    if (wall.has_standing_in(way)) break;
    low_ = way.top_left();
    high_ = way.bottom_right();
    raised_ = wall.raised();
    is_found = true;
  }
  return is_found;
}

}  // namespace broadside::court
