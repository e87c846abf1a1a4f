// A page that has every word: as a wall, and as the card that shows it whole once it is clear.
#pragma once

#include "court/rules/court.h"
#include "draw/view.h"
#include "games/words/content/book.h"

namespace broadside::words {

// Sentences take turns between two pale tints, which helps the eye along a broken wall.
Colour colour_of_setting(const Page::Setting& setting);

// `wall` is what is left of `page`.
void draw_page_wall(DisplayList& list, const View& view, const Page& page, const court::Wall& wall);
void draw_page_text(DisplayList& list, const View& view, const Page& page);

}  // namespace broadside::words
