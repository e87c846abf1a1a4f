// Ships as data: every shape of each, and how it sails.
#pragma once

#include <string>
#include <vector>

#include "games/pirates/content/shapes.h"

namespace broadside::pirates {

inline constexpr int kMaxShapes = 10'000;

// Positions and speeds are whole numbers of grains, so that repeated moves add exactly.
inline constexpr int kGrainsPerUnit = 256;

inline double on_grain(double units) {
  return std::round(units * kGrainsPerUnit) / kGrainsPerUnit;
}

// A ship before it sails.
struct ShipDesign {
  std::string name;
  Vec start;
  double speed = 0;  // units a tick; negative for leftward
  double bob = 0;    // how far it rises and falls
  Hierarchy parts;   // relative to the ship; every circle is a head

  // Both are relative to the ship. Heads are in drawing order.
  Rect extent() const;
  std::vector<Circle> heads() const;
};

using Fleet = std::vector<ShipDesign>;

int count_heads(const Fleet& fleet);

}  // namespace broadside::pirates
