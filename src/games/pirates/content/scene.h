// Ships as data: what a scene file holds. docs/scene-files.md describes the format.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "games/pirates/content/shapes.h"

namespace broadside::pirates {

inline constexpr std::size_t kMaxSceneBytes = std::size_t{4} << 20;
inline constexpr int kMaxShapes = 10'000;
inline constexpr int kMaxListDepth = 64;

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

struct Scene {
  std::string name;
  Fleet fleet;  // at least one ship, each with a head, and every head can be reached
};

// Throws an Error that starts with the path to the element at fault.
Scene read_scene(std::string_view json);

}  // namespace broadside::pirates
