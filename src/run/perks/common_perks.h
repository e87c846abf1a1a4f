// The perks of both brick games. Each file of this folder ends with the list of its own.
#pragma once

#include "run/rules/perk.h"

namespace broadside::run {

Perks combo_perks();
Perks point_perks();
Perks ball_perks();
Perks gun_perks();
Perks defence_perks();

// All of those, and then a game's `own`.
Perks common_perks_and(const std::vector<Perks>& own);

}  // namespace broadside::run
