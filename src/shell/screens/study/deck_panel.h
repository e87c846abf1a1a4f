// What the set-up screen shows of a deck, and the sitting that it deals.
#pragma once

#include "shell/app.h"
#include "shell/screens/study/own_sittings.h"
#include "study/schedule.h"

namespace broadside::shell {

inline constexpr const char* kPlaySittingId = "play";

class DeckPanel {
 public:
  // The content of `setup` is a deck.
  DeckPanel(App& app, const Setup& setup);

  // How many cards are new, due and known, and the first few.
  Widget summary(const Kit& kit) const;
  // For a teacher to know whose recording it is.
  Widget name_box(const Kit& kit) const;
  bool has_name() const { return !name().empty(); }
  int size() const { return static_cast<int>(deck_.size()); }

  // These three are of the sittings under the name that is typed, or under none.
  //
  // The recording of the latest that was finished, or else of the latest, with that name on it.
  std::optional<File> last_result() const;
  // Leads to the latest that was finished. It is empty if there is none.
  Widget result_link(const Kit& kit) const;
  // If the latest was left half way, its chief button is Continue.
  Widget footer(const Kit& kit, Widget share, std::string play_label, Kit::Action play) const;

  // `setup`, with the cards that the schedule picks now in place of the deck.
  Setup sitting(Setup setup, int cards) const;

 private:
  std::string name() const;
  const OwnSitting* last_begun() const;
  const OwnSitting* last_finished() const;

  App* app_;
  study::Deck deck_;
  std::vector<OwnSitting> sittings_;
  std::string remark_;
  int unseen_ = 0;
  int due_ = 0;
};

// The two sides of a card, on one line if they fit.
Widget card_sides(const Kit& kit, const study::Flashcard& card);

}  // namespace broadside::shell
