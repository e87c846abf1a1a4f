// Bricks as slugs, a printer's word for blocks of metal type. Each has its word in bright relief.
#pragma once

#include "court/rules/wall.h"
#include "draw/view.h"
#include "games/words/content/book.h"

namespace broadside::words {

inline constexpr Colour kLead = rgb(0x3d4859);
inline constexpr Colour kVerdigris = rgb(0x1f514e);
inline constexpr Colour kCopper = rgb(0x7d2c1d);
inline constexpr Colour kSlugBrass = rgb(0xeebb4d);
inline constexpr Colour kTypeFace = rgb(0xfffaec);

// A slug with nothing on it.
void draw_metal(DisplayList& list, const View& view, const Rect& box, Colour metal);

// Sentences take turns between two metals, which helps the eye along a broken wall. Short words
// have one for each length.
Colour metal_of(const Page& page, int index);

// Lighter than the slug, so that what flies from it shows on the table as well as the paper.
inline Colour chip_colour_of(Colour metal) {
  return metal.toward(kWhite, 0.35);
}

// `wall` is what is left of `page`.
void draw_slugs(DisplayList& list, const View& view, const Page& page, const court::Wall& wall);

}  // namespace broadside::words
