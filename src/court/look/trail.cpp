#include "court/look/trail.h"

namespace broadside::court {
namespace {

constexpr double kTrailTicks = 16;
constexpr double kLongestTrail = 70;

}  // namespace

void draw_trail(DisplayList& list, const View& view, const Ball& ball, Colour colour) {
  const double whole = std::min(length(ball.velocity()) * kTrailTicks, kLongestTrail);
  if (whole == 0 || view.reduced_motion) return;
  // A wide short wedge over a thin long one reads as a fade, without a gradient to paint.
  for (const double share : {1.0, 0.55}) {
    const double reach = whole * share;
    Vec from = ball.circle_at(view.blend).center;
    double left = reach;
    for (const Vec turn : ball.trail().turns) {
      const double leg = std::min(length(turn - from), left);
      if (leg < 0.5) continue;
      const Vec back = with_length(turn - from, 1);
      const Vec to = from + back * leg;
      const Vec side = Vec{-back.y, back.x} * (ball.radius() * 0.9 / reach);
      list.add(Path{.points = {from + side * left, to + side * (left - leg),
                               to - side * (left - leg), from - side * left},
                    .fill = colour.faded(0.22),
                    .closed = true});
      from = to;
      left -= leg;
    }
  }
}

}  // namespace broadside::court
