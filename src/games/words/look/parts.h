// What Word Breaker's looks are made of: slugs of type on a black page.
#pragma once

#include <string>

#include "court/rules/ball.h"
#include "court/rules/wall.h"
#include "draw/view.h"
#include "games/words/rules/page_record.h"

namespace broadside::words {

inline constexpr Colour kBallYellow = rgb(0xffe135);

// By its width, which says how long its word is.
Colour colour_of_word(const Rect& brick);

// The title, any chapter and, if there are several pages, the page number, as in a book.
void draw_running_head(DisplayList& list, const std::string& title, const std::string& chapter,
                       int page, int pages);
// A lit face on a darker body, with a notch below if it holds a bonus. `word` is put on it.
void draw_slug(DisplayList& list, const View& view, const court::Brick& brick, Colour colour,
               Text word);
// Of short words.
void draw_wall(DisplayList& list, const View& view, const court::Wall& wall);
void draw_paddle(DisplayList& list, const Rect& box);
// `circle` is where `ball` shows in this frame.
void draw_ball(DisplayList& list, const View& view, const court::Ball& ball, const Circle& circle,
               Colour colour = kBallYellow);
void draw_first_hint(DisplayList& list);
// The last word on a game, where no brick is.
void draw_final_score(DisplayList& list, bool is_won, std::int64_t score);
void draw_multiplier(DisplayList& list, int multiplier);
void draw_page_record(DisplayList& list, const PageRecord& record, double top);

}  // namespace broadside::words
