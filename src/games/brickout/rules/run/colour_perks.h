// The perks that only Brick Out has. They go by the bricks' colours and their grid.
#pragma once

#include "run/rules/perk.h"

namespace broadside::brickout {

run::Perks colour_perks();

}  // namespace broadside::brickout
