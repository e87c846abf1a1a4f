// The card that tells how a night, or the whole game, went.
#pragma once

#include <optional>
#include <string>

#include "games/pirates/rules/ghost_pirates.h"

namespace broadside::pirates {

struct Card {
  std::string title;
  std::string clicks;  // against par
  std::string verdict;
  std::optional<int> stars;  // for the night just ended, under arcade rules

  std::string spoken() const { return title + ". " + clicks + ". " + verdict + "."; }
};

// For a game whose night has ended.
Card card_for(const GhostPirates& game);

void draw_card(const GhostPirates& game, DisplayList& list, const View& view);

// `size` is from its centre to a point. An unearned star is hollow.
void draw_star(DisplayList& list, Vec center, double size, bool is_earned);

}  // namespace broadside::pirates
