// The frame that a picture shows, and the pixels that must be painted to show the next.
#pragma once

#include <vector>

#include "draw/painting/damage.h"
#include "draw/viewport.h"

namespace broadside {

class ShownFrame {
 public:
  // In pixels, with `scale` of them to a unit. The next frame changes them all.
  void set_size(int width, int height, double scale);
  // Returns the pixels that change, in areas that do not overlap.
  std::vector<PixelRect> replace_with(DisplayList frame);

  const Viewport& view() const { return view_; }
  const std::vector<DisplayList::Item>& items() const { return list_.items(); }
  // An item paints in `area` only if its bounds meet this part of the screen.
  Rect reach_of(const PixelRect& area) const;

 private:
  int width_ = 1;
  int height_ = 1;
  Viewport view_;
  DisplayList list_;
  bool is_stale_ = true;
};

}  // namespace broadside
