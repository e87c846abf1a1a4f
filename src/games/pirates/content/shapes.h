// A hierarchy of shapes: a list whose elements are shapes or further lists, to any depth. Nothing
// that uses one may depend on how its shapes are grouped.
#pragma once

#include <variant>
#include <vector>

#include "core/colour.h"
#include "core/geometry.h"

namespace broadside {

struct Ellipse {
  Rect bounds;
};

struct Line {
  Vec from;
  Vec to;
};

struct Polygon {
  std::vector<Vec> corners;  // at least one
};

inline constexpr Colour kHitGreen = rgb(0x3fe06c);

struct Shape {
  std::variant<Circle, Ellipse, Rect, Line, Polygon> outline;  // as first placed
  Colour fill;
  Colour stroke;
  double width = 1;  // of the stroke
  Vec moved;         // since it was placed: a move costs the same however many corners it has
  bool is_hit = false;

  bool is_circle() const { return std::holds_alternative<Circle>(outline); }
  // Where a circle is now.
  Circle circle() const;
  // Around the outline as first placed.
  Rect bounds() const;
};

struct Element;
using Hierarchy = std::vector<Element>;

struct Element {
  std::variant<Shape, Hierarchy> content;
};

// Calls `visit(shape)` for every shape, back to front. `hierarchy` may be const or not.
template <class AnyHierarchy, class Visit>
void for_each_shape(AnyHierarchy& hierarchy, const Visit& visit) {
  for (auto& element : hierarchy) {
    if (auto* shape = std::get_if<Shape>(&element.content)) {
      visit(*shape);
    } else {
      for_each_shape(std::get<Hierarchy>(element.content), visit);
    }
  }
}

void move_all(Hierarchy& hierarchy, double dx, double dy);

// Marks every circle that contains `point`. Returns those that had not been hit before.
std::vector<Circle> check_hit(Hierarchy& hierarchy, Vec point);

// False for any other shape. The edge counts as inside.
bool is_circle_containing(const Shape& shape, Vec point);

// Turns `shape` green, and remembers it.
void mark_as_hit(Shape& shape);

}  // namespace broadside
