#include "games/words/look/shop/prop.h"

#include <numbers>

namespace broadside::words {

std::vector<Vec> ellipse(Vec center, Vec radii, double from, double to) {
  constexpr int kSteps = 28;
  std::vector<Vec> corners;
  for (int step = 0; step <= kSteps; ++step) {
    const double angle = 2 * std::numbers::pi * between(from, to, 1.0 * step / kSteps);
    corners.push_back(center + Vec{radii.x * std::cos(angle), radii.y * std::sin(angle)});
  }
  return corners;
}

std::vector<Vec> corners_of(const Rect& box) {
  return {box.top_left(), {box.right(), box.top}, box.bottom_right(), {box.left, box.bottom()}};
}

void Prop::fill(std::vector<Vec> corners, Colour colour) const {
  Vec sum;
  for (Vec& corner : corners) sum += corner = placed(corner);
  const Colour lit = light.on(colour, sum * (1.0 / static_cast<double>(corners.size())));
  list.add(Path{.points = std::move(corners), .fill = lit, .width = 0, .closed = true});
}

void Prop::line(std::vector<Vec> points, Colour colour, double width) const {
  for (Vec& point : points) point = placed(point);
  const Colour lit = light.on(colour, between(points.front(), points.back(), 0.5));
  list.add(Path{.points = std::move(points), .stroke = lit, .width = width * scale});
}

void Prop::shadow(std::vector<Vec> corners, double height) const {
  const Vec step = with_length(at - light.source() + Vec{0, 600}, height / 3);
  for (Vec& corner : corners) corner = placed(corner);
  for (int layer = 0; layer < 3; ++layer) {
    for (Vec& corner : corners) corner += step;
    list.add(Path{.points = corners, .fill = kBlack.faded(0.18), .closed = true});
  }
}

}  // namespace broadside::words
