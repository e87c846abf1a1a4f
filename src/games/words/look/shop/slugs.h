// Bricks as slugs of type: a word in bright relief on a block of metal.
#pragma once

#include "court/rules/wall.h"
#include "draw/view.h"
#include "games/words/content/book.h"

namespace broadside::words {

// Sentences take turns between two metals, which helps the eye along a broken wall. Short words
// have one for each length.
Colour metal_of(const Page& page, int index);

// `wall` is what is left of `page`.
void draw_slugs(DisplayList& list, const View& view, const Page& page, const court::Wall& wall);

}  // namespace broadside::words
