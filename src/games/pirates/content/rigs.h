// The built-in shipyard, taken apart so that a scene file can name a rig and choose its crew.
// Recordings and links store only those names, so what the shipyard draws must never change.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "games/pirates/content/shipyard.h"

namespace broadside::pirates {

// In the order of Rig.
inline constexpr std::array<std::string_view, kRigs> kRigNames{"skiff", "cutter",   "junk",
                                                               "brig",  "schooner", "galleon"};

// In any letter case.
std::optional<Rig> rig_named(std::string_view name);

// Each ghost of the shipyard is a costume. They count from 0, rig by rig.
inline constexpr int kCostumes = 16;

struct Ghost {
  Vec head;  // relative to its ship, with the bow to the right
  int costume = 0;

  bool operator==(const Ghost&) const = default;
};

using Crew = std::vector<Ghost>;

// With its usual crew.
const ShipDesign& rig_design(Rig rig);
const Crew& usual_crew(Rig rig);
// For the ghost at `index` of a crew, unless it is given another.
int usual_costume(Rig rig, std::size_t index);

// The ship's shapes, with the bow to the right.
Hierarchy rig_parts(Rig rig, const Crew& crew);
// Those of one ghost.
Hierarchy ghost_parts(const Ghost& ghost);
Circle head_of(const Ghost& ghost);

}  // namespace broadside::pirates
