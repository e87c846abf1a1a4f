#include "draw/shown_frame.h"

#include <utility>

namespace broadside {
namespace {

// Pixels that rounding and smoothing may add to an item's bounds.
constexpr double kFringe = 2;

}  // namespace

void ShownFrame::set_size(int width, int height) {
  width_ = width;
  height_ = height;
  view_ = Viewport::fitting(width, height);
  is_stale_ = true;
}

std::vector<PixelRect> ShownFrame::replace_with(DisplayList frame) {
  // One that has moved too little to show then counts as unchanged.
  frame.nudge_stamps([this](const Stamp& stamp) { return view_.point(view_.origin_of(stamp)); });
  Damage damage(width_, height_);
  if (std::exchange(is_stale_, false)) {
    damage.add(DisplayList::kEverywhere);
  } else {
    for (const Rect& changed : changed_bounds(list_, frame)) {
      if (!changed.intersects(kField)) continue;
      damage.add(view_.pixels(changed.clipped(kField)).grown(kFringe));
    }
  }
  list_ = std::move(frame);
  return damage.rects();
}

Rect ShownFrame::reach_of(const PixelRect& area) const {
  const Rect pixels = area.rect().grown(kFringe);
  return Rect::spanning(view_.point(pixels.top_left()), view_.point(pixels.bottom_right()));
}

}  // namespace broadside
