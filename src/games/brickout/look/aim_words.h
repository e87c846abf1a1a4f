// A level's aims, as the player reads them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/hud.h"
#include "games/brickout/rules/aims.h"

namespace broadside::brickout {

// None for a level with nothing to break.
std::vector<std::string> aims_in_words(const Aims& aims);
// The same, each lit if it has been met or still can be.
std::vector<Aim> aims_for_card(const Aims& aims, const court::Arcade& arcade);
// A reminder of the third aim, for as long as it can be met.
std::optional<Legend> aim_reminder(const Aims& aims, const court::Arcade& arcade);

}  // namespace broadside::brickout
