// The built-in player. It proves par by playing the solver's plan.
#pragma once

#include "games/pirates/rules/ghost_pirates.h"

namespace broadside::pirates {

// From the start of a night it makes exactly par. From any other state it still sinks every ship.
Input choose_input(const GhostPirates& game);

}  // namespace broadside::pirates
