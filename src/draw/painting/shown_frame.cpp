#include "draw/painting/shown_frame.h"

#include <utility>

namespace broadside {
namespace {

// Pixels that rounding and smoothing may add to an item's bounds.
constexpr double kFringe = 2;

}  // namespace

void ShownFrame::set_size(int width, int height, double scale) {
  width_ = width;
  height_ = height;
  view_ = {scale};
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
      damage.add(view_.pixels(changed).grown(kFringe));
    }
  }
  list_ = std::move(frame);
  return damage.rects();
}

Rect ShownFrame::reach_of(const PixelRect& area) const {
  return view_.points(area.rect().grown(kFringe));
}

}  // namespace broadside
