// How Word Breaker looks under arcade rules: a page is printed as its type is knocked away.
#pragma once

#include "court/look/arcade_look.h"
#include "games/words/look/word_look.h"
#include "games/words/rules/arcade_rules.h"

namespace broadside::words {

class ArcadeLook final : public WordLook {
 public:
  explicit ArcadeLook(const ArcadeWords& game) : WordLook(game), words_(game) {}

  void draw(DisplayList& list, const View& view) const override;
  Hud hud(const Framing& framing, const Hand& hand,
          std::optional<std::int64_t> best) const override;
  std::vector<Legend> legend() const override;
  Input interpret(Input input, const Framing& framing) const override;
  std::vector<Rect> kept_clear() const override { return court::kept_clear(words_.court()); }

 private:
  Colour colour_of(const Page& page, int index) const override;

  const ArcadeWords& words_;
};

}  // namespace broadside::words
