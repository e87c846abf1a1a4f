// What is said when a night, or the whole game, has ended.
#pragma once

#include <optional>
#include <string>

#include "draw/hud.h"
#include "games/pirates/rules/ghost_pirates.h"

namespace broadside::pirates {

// A click anywhere sails on, so the rules know nothing of this.
inline constexpr Rect kSailOnButton{330, 390, 140, 40};

Card closing_card(const GhostPirates& game, const Hand& hand, std::optional<std::int64_t> best);
// The same for bots. Its words never change, and are not translated.
std::string closing_message(const GhostPirates& game);

}  // namespace broadside::pirates
