#include "games/pirates/look/shape_look.h"

#include <utility>

namespace broadside::pirates {
namespace {

// More than the field can show apart. Edges that cross cost the square of their number.
constexpr std::size_t kMaxShownCorners = 2000;

// Rough figures: they need only tell a usual scene from one that would stall a frame.
constexpr double kCostPerShape = 4000;
constexpr double kCostPerCorner = 200;
constexpr double kCostPerUnitOfEdge = 20;
constexpr double kStrokeAsEdges = 4;

template <class Visit>
void for_each_shown_corner(const Polygon& polygon, Visit visit) {
  const std::size_t stride = 1 + (polygon.corners.size() - 1) / kMaxShownCorners;
  for (std::size_t at = 0; at < polygon.corners.size(); at += stride) visit(polygon.corners[at]);
}

// A width and height, but no more than can show.
Vec within_field(Vec size) {
  return kField.nearest({std::abs(size.x), std::abs(size.y)});
}

double edge_cost(Vec from, Vec to) {
  const Vec span = within_field(to - from);
  return kCostPerCorner + kCostPerUnitOfEdge * (span.x + span.y);
}

// A shape as a painter's primitive.
struct PrimitiveOf {
  const Shape& shape;
  double squash = 1;  // every y is multiplied by this

  Vec place(Vec point) const { return {point.x, point.y * squash}; }
  Primitive path(std::vector<Vec> points, bool closed) const {
    for (Vec& point : points) point = place(point);
    return Path{std::move(points), closed ? shape.fill : Colour{}, shape.stroke, shape.width,
                closed};
  }

  Primitive operator()(const Circle& circle) const { return (*this)(Ellipse{circle.bounds()}); }
  Primitive operator()(const Ellipse& ellipse) const {
    const Rect& box = ellipse.bounds;
    return Oval{Rect::spanning(place(box.top_left()), place(box.bottom_right())), shape.fill,
                shape.stroke, shape.width};
  }
  // Not a Box, whose edges would be moved to whole pixels.
  Primitive operator()(const Rect& rect) const {
    return path({rect.top_left(),
                 {rect.right(), rect.top},
                 rect.bottom_right(),
                 {rect.left, rect.bottom()}},
                true);
  }
  Primitive operator()(const Line& line) const { return path({line.from, line.to}, false); }
  Primitive operator()(const Polygon& polygon) const {
    std::vector<Vec> corners;
    for_each_shown_corner(polygon, [&](Vec corner) { corners.push_back(corner); });
    return path(std::move(corners), true);
  }
};

}  // namespace

void draw_shapes(std::span<const Shape* const> shapes, DisplayList& list, double squash) {
  for (const Shape* shape : shapes) {
    list.add(std::visit(PrimitiveOf{*shape, squash}, shape->outline));
  }
}

double painting_cost(const Shape& shape) {
  const Rect bounds = shape.bounds().grown(shape.width / 2);
  double edges = 0;
  if (const auto* polygon = std::get_if<Polygon>(&shape.outline)) {
    Vec last = polygon->corners.back();
    for_each_shown_corner(
        *polygon, [&](Vec corner) { edges += edge_cost(std::exchange(last, corner), corner); });
  } else {
    edges = 2 * edge_cost(bounds.top_left(), bounds.bottom_right());
  }
  const Vec size = within_field({bounds.width, bounds.height});
  return kCostPerShape + size.x * size.y +
         edges * (shape.stroke.is_clear() ? 1 : 1 + kStrokeAsEdges);
}

}  // namespace broadside::pirates
