// The sheet of paper under the type, and the words that are printed on it.
#pragma once

#include "court/rules/wall.h"
#include "draw/view.h"
#include "games/words/content/book.h"

namespace broadside::words {

inline constexpr Colour kSheetCream = rgb(0xf5e9cc);
inline constexpr Colour kPrintersRed = rgb(0xa3281c);

// What words are printed in, and headings.
inline Colour ink_in(const View& view) {
  return view.dress ? view.dress->ink : kInk;
}
inline Colour heading_ink_in(const View& view) {
  return view.dress ? view.dress->heading : kPrintersRed;
}

// Under every row of any page that is laid between `walls`. `margin` is what the page leaves free.
Rect sheet_between(const Rect& walls, double margin);
// All of it is plain kSheetCream.
Rect blank_part_of(const Rect& sheet);
// The paper, with its shadow, its rough edge and its ornaments.
void draw_sheet(DisplayList& list, const Rect& sheet);

// Each word that is gone from `wall`, in ink, where it stood.
void draw_printed_words(DisplayList& list, const View& view, const Page& page,
                        const court::Wall& wall);

}  // namespace broadside::words
