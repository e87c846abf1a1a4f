// How arcade Brick Out looks, and what it says.
#pragma once

#include "court/look/arcade_look.h"
#include "court/look/brick_game_look.h"
#include "games/brickout/look/route.h"
#include "games/brickout/rules/arcade_rules.h"

namespace broadside::brickout {

class ArcadeLook final : public court::BrickGameLook {
 public:
  explicit ArcadeLook(const ArcadeBrickOut& game) : game_(game), route_(game.level_at(1)) {}

  void draw(DisplayList& list, const View& view) const override;
  Hud hud(const Framing& framing, const Hand& hand,
          std::optional<std::int64_t> best) const override;
  std::vector<Legend> legend() const override;
  std::string level_title(int level) const override {
    return tr_title(game_.level_at(level).title);
  }
  std::vector<Rect> kept_clear() const override { return court::kept_clear(game_.court()); }
  std::string message() const override;

  std::vector<Chapter> legs() const override;
  void draw_scenery_of(int level, DisplayList& list, const View& view) const override;
  std::vector<std::string> aims_of(int level) const override;
  std::vector<bool> aims_met() const override;

 private:
  const ArcadeBrickOut& game_;
  Route route_;
};

}  // namespace broadside::brickout
