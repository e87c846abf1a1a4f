// Classic Word Breaker's bricks: pale tiles with a word in ink.
#pragma once

#include "court/rules/wall.h"
#include "draw/view.h"
#include "games/words/content/book.h"

namespace broadside::words {

// Short words have one for each length. Otherwise sentences take turns between two, which helps
// the eye along a broken wall.
Colour tint_of(const Page& page, int index);

// `wall` is what is left of `page`.
void draw_classic_wall(DisplayList& list, const View& view, const Page& page,
                       const court::Wall& wall);

}  // namespace broadside::words
