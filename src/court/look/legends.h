// The names of bonuses and special bricks, and what each does.
#pragma once

#include <optional>
#include <vector>

#include "court/rules/arcade/arcade.h"
#include "draw/hud.h"

namespace broadside::court {

// Points are named as the format has them, before a difficulty scales them.
Legend legend_of(Bonus bonus);
std::vector<Legend> special_bricks();

// Each with its time left as its note.
std::vector<Legend> running_effects(const Arcade& arcade);
// The bonus that will reach the paddle first. Points explain themselves, so they come last.
std::optional<Legend> falling_bonus(const Arcade& arcade);

}  // namespace broadside::court
