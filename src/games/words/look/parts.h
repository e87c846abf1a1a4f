// What Word Breaker's looks are made of: slugs of type on a black page.
#pragma once

#include "court/rules/ball.h"
#include "court/rules/wall.h"
#include "draw/view.h"

namespace broadside::words {

inline constexpr Colour kBallYellow = rgb(0xffe135);

// By its width, which says how long its word is.
Colour colour_of_word(const Rect& brick);

// A lit face on a darker body, with a notch below if it holds a bonus. `word` is put on it.
void draw_slug(DisplayList& list, const View& view, const court::Brick& brick, Colour colour,
               Text word);
// Of short words.
void draw_wall(DisplayList& list, const View& view, const court::Wall& wall);
void draw_paddle(DisplayList& list, const Rect& box);
// `circle` is where `ball` shows in this frame.
void draw_ball(DisplayList& list, const View& view, const court::Ball& ball, const Circle& circle,
               Colour colour = kBallYellow);

}  // namespace broadside::words
