// What both of Brick Out's looks are made of. Ball, paddle and bricks are all sprites, so a theme
// can redraw them.
#pragma once

#include <string>

#include "court/look/arcade_look.h"
#include "court/rules/court.h"
#include "draw/view.h"

namespace broadside::brickout {

void draw_background(DisplayList& list, const View& view);
// Black, with the walls just showing.
void draw_darkness(DisplayList& list);
// Score, level and balls, in the top frame.
void draw_frame_text(DisplayList& list, const court::Court& court, const std::string& level);

void draw_wall(DisplayList& list, const court::Wall& wall);
void draw_sectioned_paddle(DisplayList& list, const Rect& box);
// The arcade paddle, at any width.
void draw_bat(DisplayList& list, const Rect& box, double opacity);
// `circle` is where `ball` shows in this frame.
void draw_ball(DisplayList& list, const View& view, const court::Ball& ball, const Circle& circle,
               const court::BallLook& look = {"ball", kLantern});

inline constexpr double kNoticeTop = 330;
// As high as a notice can stand without hiding a brick, if there is such a place.
double notice_top(const court::Wall& wall);
// A card between the wall and the paddle. `has_speeds` leaves room for the speed buttons.
void draw_notice(DisplayList& list, const std::string& heading, const std::string& detail,
                 bool has_speeds = false, double top = kNoticeTop);

}  // namespace broadside::brickout
