#include "shell/input/scroller.h"

namespace broadside::shell {
namespace {

constexpr double kDragSlack = 10;  // a press that moves less is still a press
constexpr double kBarReach = 12;   // from the right edge, for a mouse
constexpr double kRevealMargin = 8;
constexpr double kSlowestFling = 40;     // units a second
constexpr double kFlingSeconds = 0.35;   // in which it loses two thirds of its speed
constexpr double kRestingSeconds = 0.1;  // a finger that is still for so long flings nothing

double seconds_between(const Gesture& earlier, const Gesture& later) {
  return later.seconds.value_or(0) - earlier.seconds.value_or(0);
}

}  // namespace

void Scroller::follow(const Layout::ScrollArea& area) {
  area_ = area;
  const double within = std::clamp(offset_, 0.0, area.most);
  if (within != offset_) speed_ = 0;
  offset_ = within;
}

bool Scroller::take(const Gesture& gesture) {
  if (gesture.kind == Gesture::Kind::press) {
    // A finger that stops a fast list does only that.
    const bool stops = std::abs(speed_) > 5 * kSlowestFling;
    speed_ = 0;
    grip_.reset();
    if (area_.most == 0 || !area_.box.contains(gesture.at)) return false;
    const bool is_on_bar = !gesture.is_touch && gesture.at.x > area_.box.right() - kBarReach;
    grip_ = Grip{gesture, is_on_bar, is_on_bar || stops};
    return drag(gesture);
  }
  if (!grip_) return false;
  if (gesture.kind == Gesture::Kind::point) return drag(gesture);
  if (!gesture.is_touch || seconds_between(grip_->last, gesture) > kRestingSeconds) speed_ = 0;
  const bool was_dragging = grip_->is_dragging;
  grip_.reset();
  return was_dragging;
}

bool Scroller::drag(const Gesture& gesture) {
  const double moved = grip_->last.at.y - gesture.at.y;
  if (!grip_->is_dragging && std::abs(moved) < kDragSlack) return false;
  grip_->is_dragging = true;
  if (grip_->is_on_bar) {
    offset_ = area_.most * (gesture.at.y - area_.box.top) / area_.box.height;
  } else {
    offset_ += moved;
    const double seconds = seconds_between(grip_->last, gesture);
    if (seconds > 0) speed_ = between(speed_, moved / seconds, 0.6);
  }
  grip_->last = gesture;
  return true;
}

void Scroller::move_by(double units) {
  offset_ += units;
  speed_ = 0;
}

void Scroller::reveal(const Rect& box) {
  const double above = area_.box.top + kRevealMargin - box.top;
  const double below = box.bottom() + kRevealMargin - area_.box.bottom();
  if (above > 0) return move_by(-above);
  if (below > 0) move_by(std::min(below, -above));
}

void Scroller::advance(double seconds) {
  if (!is_moving()) return;
  offset_ += speed_ * seconds;
  speed_ *= std::exp(-seconds / kFlingSeconds);
  if (std::abs(speed_) < kSlowestFling) speed_ = 0;
}

}  // namespace broadside::shell
