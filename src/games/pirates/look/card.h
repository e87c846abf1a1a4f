// What is said when a night, or the whole game, has ended.
#pragma once

#include <optional>
#include <string>

#include "draw/hud.h"
#include "games/pirates/rules/ghost_pirates.h"

namespace broadside::pirates {

// Only the look has this button: in the rules, a click anywhere sails on.
inline constexpr Rect kSailOnButton{330, 390, 140, 40};

Card closing_card(const GhostPirates& game, const Hand& hand, std::optional<std::int64_t> best);
// The same for bots. They match on the text, so it is never reworded or translated.
std::string closing_message(const GhostPirates& game);

}  // namespace broadside::pirates
