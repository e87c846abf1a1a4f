// The card that tells how a night, or the whole game, went.
#pragma once

#include <optional>
#include <string>

#include "draw/widgets.h"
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

// On the card between nights. A click anywhere sails on, so the rules know nothing of it.
inline Button sail_on_button() {
  return {"SAIL ON", {330, 390, 140, 40}};
}

void draw_card(const GhostPirates& game, DisplayList& list, const View& view);

// `size` is from its centre to a point. An unearned star is hollow.
void draw_star(DisplayList& list, Vec center, double size, bool is_earned);

}  // namespace broadside::pirates
