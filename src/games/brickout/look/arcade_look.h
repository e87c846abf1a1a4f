// How arcade Brick Out looks, and what it says.
#pragma once

#include "court/look/brick_game_look.h"
#include "games/brickout/rules/arcade_rules.h"

namespace broadside::brickout {

class ArcadeLook final : public court::BrickGameLook {
 public:
  explicit ArcadeLook(const ArcadeBrickOut& game) : game_(game) {}

  void draw(DisplayList& list, const View& view) const override;
  std::string message() const override;

 private:
  const ArcadeBrickOut& game_;
};

}  // namespace broadside::brickout
