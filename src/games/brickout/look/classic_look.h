// How classic Brick Out looks, and what it says.
#pragma once

#include "court/look/brick_game_look.h"
#include "games/brickout/rules/classic_rules.h"

namespace broadside::brickout {

class ClassicLook final : public court::BrickGameLook {
 public:
  explicit ClassicLook(const ClassicBrickOut& game) : game_(game) {}

  void draw(DisplayList& list, const View& view) const override;
  std::string message() const override;
  std::vector<Button> buttons() const override;

 private:
  const ClassicBrickOut& game_;
};

}  // namespace broadside::brickout
