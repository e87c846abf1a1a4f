// Labels and buttons. Their places are given, never measured from their text.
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

  struct Style {
    bool is_chosen = false;  // it is filled with light, so it stands out without its colour
    bool is_hovered = false;
    bool high_contrast = false;
  };
  void draw(DisplayList& list, const Style& style) const;
  void draw(DisplayList& list, const View& view, bool is_chosen) const {
    draw(list, {is_chosen, view.pointer && box.contains(*view.pointer), view.high_contrast});
  }
};

}  // namespace broadside
