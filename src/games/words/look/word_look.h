// What Word Breaker says in every mode: its figures, its cards, and its messages to bots.
#pragma once

#include "court/look/brick_game_look.h"
#include "games/words/rules/word_breaker.h"

namespace broadside::words {

class WordLook : public court::BrickGameLook {
 public:
  Rect world() const final { return game_.field().walls; }
  std::string message() const final;
  std::vector<Button> buttons() const final;
  std::vector<Chapter> chapters() const final;

 protected:
  explicit WordLook(const WordBreaker& game) : game_(game) {}

  // With a card whenever no ball is in play.
  Hud common_hud(const Framing& framing, const Hand& hand, std::optional<std::int64_t> best) const;
  // Why the game is waiting, or how it ended, in one line; often empty.
  std::string notice() const final;
  // How the page that has just been cleared went.
  void add_record(Card& card) const;

 private:
  // Of brick `index`.
  virtual Colour colour_of(const Page& page, int index) const = 0;

  Colour colour_of_broken(const Event& event) const final;
  std::string title() const;
  Card serve_card(const Hand& hand) const;
  Card final_card(std::optional<std::int64_t> best) const;
  std::string notice_for_bots() const;

  const WordBreaker& game_;
};

}  // namespace broadside::words
