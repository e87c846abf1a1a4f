// How Word Breaker looks in each mode, and what it says.
#pragma once

#include "court/look/brick_game_look.h"
#include "games/words/rules/arcade_rules.h"
#include "games/words/rules/classic_rules.h"

namespace broadside::words {

// The page and the line along the bottom, around the play that each mode draws.
class WordLook : public court::BrickGameLook {
 public:
  void draw(DisplayList& list, const View& view) const final;
  std::string message() const final;
  std::vector<Button> buttons() const final;
  std::vector<Chapter> chapters() const final;

 protected:
  explicit WordLook(const WordBreaker& game) : game_(game) {}

  void draw_bricks(DisplayList& list, const View& view) const;

 private:
  // The one line that is drawn; message() also has the text of a card.
  std::string notice() const;
  void draw_card(DisplayList& list, const View& view, const Page& page) const;
  Colour colour_of_broken(const Event& event) const final;
  virtual void draw_play(DisplayList& list, const View& view) const = 0;

  const WordBreaker& game_;
};

class ClassicLook final : public WordLook {
 public:
  explicit ClassicLook(const ClassicWords& game) : WordLook(game), classic_(game.court()) {}

 private:
  void draw_play(DisplayList& list, const View& view) const override;

  const court::Classic& classic_;
};

class ArcadeLook final : public WordLook {
 public:
  explicit ArcadeLook(const ArcadeWords& game) : WordLook(game), words_(game) {}

 private:
  void draw_play(DisplayList& list, const View& view) const override;

  const ArcadeWords& words_;
};

}  // namespace broadside::words
