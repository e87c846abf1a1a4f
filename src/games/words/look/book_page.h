// A page's text, as either look sets it: word by word on its bricks, or whole once it is clear.
#pragma once

#include "draw/look.h"
#include "games/words/content/book.h"

namespace broadside::words {

// In ink, and in its place on brick `index`.
Text word_on(const Page& page, int index, bool high_contrast);
// Of a page that has every word.
void draw_page_text(DisplayList& list, const Page& page, Colour headings, Colour ink = kInk);

std::vector<Chapter> chapters_in(const Book& book);

}  // namespace broadside::words
