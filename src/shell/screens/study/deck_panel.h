// What the set-up screen shows of a deck, and the sitting that it deals.
#pragma once

#include "profile/saved/saved_games.h"
#include "shell/app.h"
#include "study/schedule.h"

namespace broadside::shell {

class DeckPanel {
 public:
  // `content` is a deck.
  DeckPanel(App& app, const Content& content);

  // How many cards are new, due and known, and the first few.
  Widget summary(const Kit& kit) const;
  // For a teacher to know whose recording it is.
  Widget name_box(const Kit& kit) const;
  bool has_name() const;
  int size() const { return static_cast<int>(deck_.size()); }

  // The player's latest sitting with this deck, if they left it half way.
  std::optional<SavedGame> unfinished_sitting(const Setup& setup) const;

  // `setup`, with the cards that the schedule picks now in place of the deck.
  Setup sitting(Setup setup, int cards) const;

 private:
  App* app_;
  study::Deck deck_;
  std::string remark_;
  int unseen_ = 0;
  int due_ = 0;
};

// The two sides of a card, on one line if they fit.
Widget card_sides(const Kit& kit, const study::Flashcard& card);

}  // namespace broadside::shell
