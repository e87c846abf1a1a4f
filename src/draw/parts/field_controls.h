// Labels and buttons on the field itself, at the places that its rules give them.
#pragma once

#include <string>

#include "draw/display_list.h"
#include "draw/view.h"

namespace broadside {

struct Label {
  std::string text;
  Rect box;
  Colour colour = kWhite;
  double size = 17;
  Align align = Align::center;

  void draw(DisplayList& list) const;
};

struct Button {
  std::string label;
  Rect box;
  bool is_chosen = false;  // it is filled with light, so it stands out without its colour

  void draw(DisplayList& list, const View& view) const;
};

}  // namespace broadside
