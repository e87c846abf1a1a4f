// The paddle as a brass composing stick, and the ball as a drop of red ink.
#pragma once

#include "court/look/arcade_look.h"

namespace broadside::words {

inline constexpr Colour kRedInk = rgb(0xff4a2e);

void draw_stick(DisplayList& list, const View& view, const Rect& box);
// `circle` is where `ball` shows in this frame.
void draw_ink_drop(DisplayList& list, const View& view, const court::Ball& ball,
                   const Circle& circle, const court::BallLook& look);

}  // namespace broadside::words
