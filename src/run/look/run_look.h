// How a run looks and sounds in either game. Each game draws its own scenery, bricks, paddle and
// ball.
#pragma once

#include "court/look/brick_game_look.h"
#include "run/look/style.h"
#include "run/rules/run_game.h"

namespace broadside::run {

class RunLook : public court::BrickGameLook {
 public:
  void draw(DisplayList& list, const View& view) const final;
  Hud hud(const Framing& framing, const Hand& hand,
          std::optional<std::int64_t> best) const override;
  std::vector<Legend> legend() const final;
  void show(const Event& event, Effects& effects) const final;
  std::string_view sound(const Event& event) const final;
  std::vector<Rect> kept_clear() const final;
  std::string message() const final;
  std::vector<Button> buttons() const final;
  std::string short_result() const final;

 protected:
  RunLook(const RunGame& game, const Style& style) : game_(game), style_(style) {}

 private:
  virtual void draw_backdrop(DisplayList& list, const View& view) const = 0;
  virtual void draw_bricks(DisplayList& list, const View& view) const = 0;
  virtual void draw_paddle(DisplayList& list, const View& view, const Rect& box) const = 0;
  // `circle` is where the ball shows in this frame.
  virtual void draw_live_ball(DisplayList& list, const View& view, const court::Ball& ball,
                              const Circle& circle) const = 0;

  void show_perk(const Event& event, Effects& effects) const;

  const RunGame& game_;
  Style style_;
};

}  // namespace broadside::run
