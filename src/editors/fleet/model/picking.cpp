#include "editors/fleet/model/picking.h"

#include <algorithm>
#include <variant>
#include <vector>

namespace broadside::editors {
namespace {

// To the bounds of its nearest shape. Rigging is too thin to take hold of.
double distance_to(const pirates::ShipDesign& ship, Vec point) {
  double least = pirates::kMaxDistance;
  for_each_shape(ship.parts, [&](const Shape& shape) {
    if (std::holds_alternative<Line>(shape.outline)) return;
    least = std::min(least, length(shape.bounds().nearest(point) - point));
  });
  return least;
}

}  // namespace

// Heads are drawn in front of every ship. Of two that are together, the chosen ship's is meant.
std::optional<int> ship_at(const NightDraft& draft, Vec point, double slop) {
  std::optional<int> nearest;
  double least = slop;
  for (int ship = 0; ship < draft.ship_count(); ++ship) {
    const std::vector<Circle> heads = draft.heads_of(ship);
    const bool is_on_head = std::any_of(heads.begin(), heads.end(), [&](const Circle& head) {
      return Circle{head.center, std::max(head.radius, slop)}.contains(point);
    });
    const double on_head = ship == draft.ship_index() ? -2 : -1;
    const double distance =
        is_on_head ? on_head : distance_to(draft.fleet()[ship], point - draft.place_of(ship));
    if (distance > least) continue;
    nearest = ship;
    least = distance;
  }
  return nearest;
}

std::optional<int> ghost_at(const NightDraft& draft, Vec point, double slop) {
  if (!draft.has_ghost()) return std::nullopt;
  std::optional<int> nearest;
  double least = slop;
  const std::vector<Circle> heads = draft.heads_of(draft.ship_index());
  for (int ghost = 0; ghost < std::ssize(heads); ++ghost) {
    // From its hat to its hem.
    const Rect figure = heads[ghost].bounds().grown(0, 1.5 * heads[ghost].radius);
    const double off = length(heads[ghost].center - point);
    const double distance = length(figure.nearest(point) - point) + off / 100;
    if (distance > least) continue;
    nearest = ghost;
    least = distance;
  }
  return nearest;
}

}  // namespace broadside::editors
