// The parts of arcade play that look the same in both games.
#pragma once

#include "court/rules/arcade/arcade.h"
#include "draw/view.h"
#include "game/game_kind.h"

namespace broadside::court {

// The marked brick, the guide line to it and the gathering storm.
void draw_help(DisplayList& list, const View& view, const Arcade& arcade, Colour mark = kLantern);
// The floor, falling bonuses, the gun and its shots.
void draw_bonuses(DisplayList& list, const View& view, const Arcade& arcade);
// The falling bonuses, as they are drawn, and the paddle.
std::vector<Rect> kept_clear(const Arcade& arcade);

// How plainly the paddle shows: it fades as a ghost and in darkness.
double paddle_opacity(const Arcade& arcade);
// A held ball moves with the paddle.
Circle ball_circle(const View& view, const Arcade& arcade, const ArcadeBall& live);

// --last-brick-help, as the player is offered it.
Option help_option();

struct BallLook {
  std::string_view image;
  Colour colour;
};
BallLook ball_look(const Arcade& arcade);

}  // namespace broadside::court
