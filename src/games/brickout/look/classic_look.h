// How classic Brick Out looks, and what it says.
#pragma once

#include "court/look/brick_game_look.h"
#include "games/brickout/rules/classic_rules.h"

namespace broadside::brickout {

class ClassicLook final : public court::BrickGameLook {
 public:
  explicit ClassicLook(const ClassicBrickOut& game) : game_(game) {}

  void draw(DisplayList& list, const View& view) const override;
  Hud hud(const Framing& framing, const Hand& hand,
          std::optional<std::int64_t> best) const override;
  Input interpret(Input input, const Framing& framing) const override;
  std::string message() const override;
  std::vector<Button> buttons() const override;

 private:
  Card serve_card(const Hand& hand) const;

  const ClassicBrickOut& game_;
};

}  // namespace broadside::brickout
