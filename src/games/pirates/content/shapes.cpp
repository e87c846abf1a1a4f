#include "games/pirates/content/shapes.h"

namespace broadside {
namespace {

struct OutlineBounds {
  Rect operator()(const Circle& circle) const { return circle.bounds(); }
  Rect operator()(const Ellipse& ellipse) const { return ellipse.bounds; }
  Rect operator()(const Rect& rect) const { return rect; }
  Rect operator()(const Line& line) const { return Rect::spanning(line.from, line.to); }
  Rect operator()(const Polygon& polygon) const {
    Rect bounds = Rect::around(polygon.corners.front(), 0, 0);
    for (const Vec corner : polygon.corners) bounds = bounds.joined(Rect::around(corner, 0, 0));
    return bounds;
  }
};

}  // namespace

Circle Shape::circle() const {
  const auto& placed = std::get<Circle>(outline);
  return {placed.center + moved, placed.radius};
}

Rect Shape::bounds() const {
  return std::visit(OutlineBounds{}, outline);
}

void move_all(Hierarchy& hierarchy, double dx, double dy) {
  for_each_shape(hierarchy, [&](Shape& shape) { shape.moved += {dx, dy}; });
}

std::vector<Circle> check_hit(Hierarchy& hierarchy, Vec point) {
  std::vector<Circle> fresh;
  for_each_shape(hierarchy, [&](Shape& shape) {
    if (!is_circle_containing(shape, point)) return;
    if (!shape.is_hit) fresh.push_back(shape.circle());
    mark_as_hit(shape);
  });
  return fresh;
}

bool is_circle_containing(const Shape& shape, Vec point) {
  return shape.is_circle() && shape.circle().contains(point);
}

void mark_as_hit(Shape& shape) {
  shape.fill = kHitGreen;
  shape.is_hit = true;
}

}  // namespace broadside
