#include "games/brickout/look/places/pen.h"

#include <utility>

namespace broadside::brickout {

Points curve(Vec from, Vec pull, Vec other_pull, Vec to) {
  constexpr int kSteps = 16;
  Points points;
  for (int step = 0; step <= kSteps; ++step) {
    const double share = 1.0 * step / kSteps;
    const Vec middle = between(pull, other_pull, share);
    points.push_back(between(between(between(from, pull, share), middle, share),
                             between(middle, between(other_pull, to, share), share), share));
  }
  return points;
}

void extend(Points& outline, const Points& more) {
  outline.insert(outline.end(), more.begin(), more.end());
}

Vec Pen::at(Vec point) const {
  return origin + turned({point.x * facing, point.y}, tilt) * scale;
}

void Pen::shape(Colour colour, Points corners) const {
  for (Vec& corner : corners) corner = at(corner);
  list.add(Path{.points = std::move(corners), .fill = colour, .closed = true});
}

void Pen::line(Colour colour, double width, Points points) const {
  for (Vec& point : points) point = at(point);
  list.add(Path{.points = std::move(points), .stroke = colour, .width = width * scale});
}

void Pen::taper(Colour colour, double first_width, double last_width, const Points& spine) const {
  const std::size_t last = spine.size() - 1;
  Points outline(2 * spine.size());
  for (std::size_t index = 0; index <= last; ++index) {
    const Vec along = spine[std::min(index + 1, last)] - spine[index == 0 ? 0 : index - 1];
    const double width = between(first_width, last_width, 1.0 * index / last);
    const Vec aside = with_length({-along.y, along.x}, width / 2);
    outline[index] = spine[index] + aside;
    outline[outline.size() - 1 - index] = spine[index] - aside;
  }
  shape(colour, std::move(outline));
}

void Pen::lens(Colour colour, Vec center, double length, double thickness, double bow) const {
  Points outline;
  outline.reserve(8);
  for (const double side : {1.0, -1.0}) {
    for (const double along : {-1.0, -0.55, 0.0, 0.55}) {
      const double rise = (1 - along * along) * (bow + side * thickness / 2);
      outline.push_back(center + Vec{side * along * length / 2, -rise});
    }
  }
  shape(colour, std::move(outline));
}

void Pen::box(Colour colour, const Rect& rect) const {
  list.add(Box{Rect::around(at(rect.center()), rect.width * scale, rect.height * scale), colour});
}

void Pen::oval(Colour colour, Vec center, double width, double height) const {
  list.add(Oval{Rect::around(at(center), width * scale, height * scale), colour});
}

void Pen::glow(Colour colour, Vec center, double width, double height) const {
  list.add(Glow{Rect::around(at(center), width * scale, height * scale), colour});
}

}  // namespace broadside::brickout
