// What a run says: its figures and build, the choice of perks, and its cards.
#pragma once

#include "draw/hud.h"
#include "run/rules/run_game.h"

namespace broadside::run {

// `best` is the player's best earlier result, once the run is over.
Hud hud_of(const RunGame& game, const Hand& hand, std::optional<std::int64_t> best);
// Each perk of the build, at its level.
std::vector<Legend> build_of(const Run& run);
// Of a daily run that is over, to paste to friends; empty for any other.
std::string short_result_of(const RunGame& game);

}  // namespace broadside::run
