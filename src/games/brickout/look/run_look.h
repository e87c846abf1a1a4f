// How Brick Out's runs look. Each board is at another place.
#pragma once

#include "games/brickout/rules/run/brick_run.h"
#include "run/look/run_look.h"

namespace broadside::brickout {

class BrickRunLook final : public run::RunLook {
 public:
  explicit BrickRunLook(const BrickRun& game);

 private:
  void draw_backdrop(DisplayList& list, const View& view) const override;
  void draw_bricks(DisplayList& list, const View& view) const override;
  void draw_paddle(DisplayList& list, const View& view, const Rect& box) const override;
  void draw_live_ball(DisplayList& list, const View& view, const court::Ball& ball,
                      const Circle& circle) const override;

  const BrickRun& run_;
};

}  // namespace broadside::brickout
