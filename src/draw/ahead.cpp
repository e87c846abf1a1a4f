#include "draw/ahead.h"

namespace broadside {

void draw_ahead(DisplayList& list, const std::function<void(DisplayList&)>& draw) {
  DisplayList coming;
  draw(coming);
  for (const DisplayList::Item& item : coming.items()) {
    if (const auto* stamp = std::get_if<Stamp>(&item.primitive)) {
      list.add(
          Stamp{.drawing = stamp->drawing, .at = stamp->at, .scale = stamp->scale, .opacity = 0});
    } else if (const auto* text = std::get_if<Text>(&item.primitive)) {
      Text unseen = *text;
      unseen.colour = {};
      list.add(std::move(unseen));
    }
  }
}

}  // namespace broadside
