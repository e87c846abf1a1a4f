#include "games/pirates/content/fleet.h"

#include <optional>

namespace broadside::pirates {

Rect ShipDesign::extent() const {
  std::optional<Rect> all;
  for_each_shape(parts, [&](const Shape& shape) {
    const Rect bounds = shape.bounds();
    all = all ? all->joined(bounds) : bounds;
  });
  return all.value_or(Rect{});
}

std::vector<Circle> ShipDesign::heads() const {
  std::vector<Circle> circles;
  for_each_shape(parts, [&](const Shape& shape) {
    if (shape.is_circle()) circles.push_back(shape.circle());
  });
  return circles;
}

int count_heads(const Fleet& fleet) {
  int count = 0;
  for (const ShipDesign& design : fleet) count += static_cast<int>(design.heads().size());
  return count;
}

}  // namespace broadside::pirates
