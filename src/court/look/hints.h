// The parts of a HUD that the brick games share: hints for the device in use, and figures.
#pragma once

#include <string>

#include "court/rules/court.h"
#include "draw/hud.h"

namespace broadside::court {

std::string how_to_serve(const Hand& hand);
std::string how_to_steer(const Hand& hand);

Figure score_figure(const Court& court);
// "3 of 24".
std::string place_among(int number, int count);
// Beside a final score: the player's best before it, if there is one.
std::vector<Figure> final_figures(const Court& court, std::optional<std::int64_t> best);

}  // namespace broadside::court
