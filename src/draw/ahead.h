// Telling a painter what is coming, so that it can get ready over many frames.
#pragma once

#include <functional>

#include "draw/display_list.h"

namespace broadside {

// Adds invisible copies of the stamps and text that `draw` makes, for a painter to cache. Call it
// in each frame until they are needed.
void draw_ahead(DisplayList& list, const std::function<void(DisplayList&)>& draw);

// A stamp with no opacity, or text with no colour.
inline bool is_unseen(const DisplayList::Item& item) {
  if (const auto* text = std::get_if<Text>(&item.primitive)) return text->colour.is_clear();
  const auto* stamp = std::get_if<Stamp>(&item.primitive);
  return stamp != nullptr && stamp->opacity == 0 && stamp->angle == 0;
}

}  // namespace broadside
