#include "games/pirates/content/scene.h"

namespace broadside::pirates {

ShipDesign SceneShip::design() const {
  ShipDesign ship{name, start, speed, bob, rig ? rig_parts(*rig, crew) : *parts};
  if (is_mirrored()) mirror(ship.parts);
  return ship;
}

SceneShip rigged_ship(const Placement& placement) {
  return {.start = {on_grain(placement.start.x), on_grain(placement.start.y)},
          .speed = on_grain(placement.speed),
          .bob = rig_design(placement.rig).bob,
          .rig = placement.rig,
          .crew = usual_crew(placement.rig)};
}

std::size_t SceneNight::add(SceneShip ship) {
  const auto nearer = std::find_if(ships.begin(), ships.end(), [&](const SceneShip& other) {
    return other.start.y > ship.start.y;
  });
  const auto index = static_cast<std::size_t>(nearer - ships.begin());
  ships.insert(nearer, std::move(ship));
  return index;
}

Fleet SceneNight::fleet() const {
  Fleet fleet;
  fleet.reserve(ships.size());
  for (const SceneShip& ship : ships) fleet.push_back(ship.design());
  return fleet;
}

}  // namespace broadside::pirates
