// The ball's short trail.
#pragma once

#include "court/rules/ball.h"
#include "draw/view.h"

namespace broadside::court {

// It tapers back along the way the ball came, round its latest bounce.
void draw_trail(DisplayList& list, const View& view, const Ball& ball, Colour colour);

}  // namespace broadside::court
