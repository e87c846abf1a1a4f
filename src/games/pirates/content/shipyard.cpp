#include "games/pirates/content/shipyard.h"

#include "core/error.h"

namespace broadside::pirates {
namespace {

// With these limits a generated fleet is quick to solve, whatever shipyard a recording holds.
constexpr std::size_t kMaxLaunchHeads = 6;
constexpr Rect kDock{-200, -300, 400, 320};
constexpr double kMaxLaunchBob = 5;

struct Mirror {
  void operator()(Vec& point) const { point.x = -point.x; }
  void operator()(Circle& circle) const { (*this)(circle.center); }
  void operator()(Ellipse& ellipse) const { (*this)(ellipse.bounds); }
  void operator()(Rect& rect) const { rect.left = -rect.right(); }
  void operator()(Line& line) const {
    (*this)(line.from);
    (*this)(line.to);
  }
  void operator()(Polygon& polygon) const {
    for (Vec& corner : polygon.corners) (*this)(corner);
  }
};

}  // namespace

void check_shipyard(const Fleet& shipyard) {
  if (shipyard.size() != kRigs) throw Error("a shipyard must have {} ships", kRigs);
  for (const ShipDesign& rig : shipyard) {
    if (rig.heads().size() > kMaxLaunchHeads || rig.bob > kMaxLaunchBob ||
        rig.extent().joined(kDock) != kDock) {
      throw Error("the shipyard's ship \"{}\" is too large or has too many heads", rig.name);
    }
  }
}

void mirror(Hierarchy& parts) {
  for_each_shape(parts, [](Shape& shape) { std::visit(Mirror{}, shape.outline); });
}

ShipDesign launch(const Fleet& shipyard, const Placement& placement) {
  ShipDesign ship = shipyard.at(static_cast<std::size_t>(placement.rig));
  ship.start = {on_grain(placement.start.x), on_grain(placement.start.y)};
  ship.speed = on_grain(placement.speed);
  if (ship.speed < 0) mirror(ship.parts);
  return ship;
}

Fleet launch_all(const Fleet& shipyard, std::vector<Placement> placements) {
  std::stable_sort(placements.begin(), placements.end(),
                   [](const Placement& a, const Placement& b) { return a.start.y < b.start.y; });
  Fleet fleet;
  for (const Placement& placement : placements) fleet.push_back(launch(shipyard, placement));
  return fleet;
}

}  // namespace broadside::pirates
