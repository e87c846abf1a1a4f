// How classic Word Breaker looks: a black field, a flat paddle and a line along the bottom.
#pragma once

#include "games/words/look/classic_wall.h"
#include "games/words/look/word_look.h"
#include "games/words/rules/classic_rules.h"

namespace broadside::words {

class ClassicLook final : public WordLook {
 public:
  explicit ClassicLook(const ClassicWords& game) : WordLook(game), words_(game) {}

  void draw(DisplayList& list, const View& view) const override;
  Hud hud(const Framing& framing, const Hand& hand,
          std::optional<std::int64_t> best) const override;
  bool has_own_line() const override { return true; }
  Input interpret(Input input, const Framing& framing) const override;
  bool takes_typing() const override { return !words_.lives_box().is_fixed(); }

 private:
  void draw_line(DisplayList& list, const View& view) const;
  Colour colour_of(const Page& page, int index) const override { return tint_of(page, index); }

  const ClassicWords& words_;
};

}  // namespace broadside::words
