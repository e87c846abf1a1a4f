// The shipyard is a scene with one ship of each rig, bow to the right and waterline at its origin.
// The fleets of a voyage are copies of them.
#pragma once

#include "core/assets.h"
#include "games/pirates/content/fleet.h"

namespace broadside::pirates {

// The scenes that come with the game.
Assets assets();

// In the shipyard's order.
enum class Rig { skiff, cutter, junk, brig, schooner, galleon };
inline constexpr int kRigs = 6;

// Waterlines lie between these.
inline constexpr double kFarthestWater = 345;
inline constexpr double kNearestWater = 570;

// A ship's place in a fleet.
struct Placement {
  Rig rig = Rig::skiff;
  Vec start;
  double speed = 0;  // not 0
};

// Throws an Error unless every rig is there, and can be reached on any waterline.
void check_shipyard(const Fleet& shipyard);

// Turns a ship, or any part of one, to face the other way.
void mirror(Hierarchy& parts);

// The ship faces the way it sails.
ShipDesign launch(const Fleet& shipyard, const Placement& placement);

// From the farthest ship to the nearest, which is the order to draw them in.
Fleet launch_all(const Fleet& shipyard, std::vector<Placement> placements);

}  // namespace broadside::pirates
