// What both of Brick Out's looks are made of. Ball, paddle and bricks are all sprites, so a theme
// can redraw them.
#pragma once

#include "court/look/arcade_look.h"
#include "court/rules/court.h"
#include "draw/view.h"

namespace broadside::brickout {

void draw_background(DisplayList& list, const View& view);
// Black, with the walls just showing.
void draw_darkness(DisplayList& list, const View& view);

void draw_wall(DisplayList& list, const court::Wall& wall);
void draw_sectioned_paddle(DisplayList& list, const Rect& box);
// The arcade paddle, at any width.
void draw_arcade_paddle(DisplayList& list, const Rect& box, double opacity);
// `circle` is where `ball` shows in this frame.
void draw_ball(DisplayList& list, const View& view, const court::Ball& ball, const Circle& circle,
               const court::BallLook& look = {"ball", kLantern});

// As high as a card can stand without hiding a brick, if there is such a place.
double card_top(const court::Wall& wall);

}  // namespace broadside::brickout
