// The parts of arcade play that look the same in both games.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "court/rules/arcade/arcade.h"
#include "draw/hud.h"
#include "draw/view.h"

namespace broadside::court {

// The marked brick, the guide line to it and the gathering storm.
void draw_help(DisplayList& list, const View& view, const Arcade& arcade, Colour mark = kLantern);
// The floor, falling bonuses and the gun's shots.
void draw_bonuses(DisplayList& list, const View& view, const Arcade& arcade);
// Calls `draw(box, opacity)` for each paddle, and adds what tells two of them apart.
void draw_paddles(DisplayList& list, const View& view, const Arcade& arcade,
                  const std::function<void(const Rect&, double)>& draw);
// What captions must not cover: the paddles, and the falling bonuses as they are drawn.
std::vector<Rect> kept_clear(const Arcade& arcade);

// A held ball moves with the paddle.
Circle ball_circle(const View& view, const Arcade& arcade, const ArcadeBall& live);

// What each of two players did; empty for one.
FigureTable teamwork_table(const Arcade& arcade);

struct BallLook {
  std::string_view image;
  Colour colour;
};
BallLook ball_look(const Arcade& arcade);

}  // namespace broadside::court
