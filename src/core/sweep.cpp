#include "core/sweep.h"

namespace broadside {
namespace {

// When a coordinate is between two bounds, as shares of its travel.
struct Interval {
  double from = 0;
  double until = 0;
};

Interval time_between(double start, double travel, double low, double high) {
  if (travel == 0) return start >= low && start <= high ? Interval{-1, 2} : Interval{2, -1};
  const double at_low = (low - start) / travel;
  const double at_high = (high - start) / travel;
  return {std::min(at_low, at_high), std::max(at_low, at_high)};
}

// The smaller root of |offset + travel * t| = radius.
std::optional<Touch> sweep_corner(const Circle& circle, Vec travel, Vec corner) {
  const Vec offset = circle.center - corner;
  const double approach = dot(offset, travel);
  const double clearance = dot(offset, offset) - circle.radius * circle.radius;
  const double discriminant = approach * approach - dot(travel, travel) * clearance;
  if (approach >= 0 || discriminant <= 0) return std::nullopt;
  const double time = std::max(0.0, (-approach - std::sqrt(discriminant)) / dot(travel, travel));
  if (time > 1) return std::nullopt;
  return Touch{time, with_length(offset + travel * time, 1)};
}

}  // namespace

Vec outward_normal(const Rect& rect, Vec point) {
  if (!rect.contains(point)) return with_length(point - rect.nearest(point), 1);
  const Vec offset = point - rect.center();
  if (rect.width / 2 - std::abs(offset.x) < rect.height / 2 - std::abs(offset.y)) {
    return {offset.x < 0 ? -1.0 : 1.0, 0};
  }
  return {0, offset.y <= 0 ? -1.0 : 1.0};
}

// The centre meets the rectangle grown by the radius, whose corners are quarter circles.
std::optional<Touch> sweep(const Circle& circle, Vec travel, const Rect& rect) {
  const Rect grown = rect.grown(circle.radius);
  const Interval x = time_between(circle.center.x, travel.x, grown.left, grown.right());
  const Interval y = time_between(circle.center.y, travel.y, grown.top, grown.bottom());
  const double time = std::max({0.0, x.from, y.from});
  if (time > std::min({1.0, x.until, y.until})) return std::nullopt;

  const Vec entry = circle.center + travel * time;
  const Vec nearest = rect.nearest(entry);
  if (nearest.x != entry.x && nearest.y != entry.y) return sweep_corner(circle, travel, nearest);
  const Vec normal = outward_normal(rect, entry);
  if (dot(normal, travel) >= 0) return std::nullopt;
  return Touch{time, normal};
}

}  // namespace broadside
