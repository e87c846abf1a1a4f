// Scrolling a list by the wheel, by dragging it or its bar, and by flinging it.
#pragma once

#include <optional>

#include "draw/layout/layout.h"
#include "shell/input/gesture.h"

namespace broadside::shell {

class Scroller {
 public:
  // In units from the top. The layout brings it within range, and follow() hears of that.
  double offset() const { return offset_; }
  void follow(const Layout::ScrollArea& area);

  // For every press, move and release. True if it scrolls, and so chooses nothing.
  bool take(const Gesture& gesture);
  void move_by(double units);
  // By as little as brings `box` into view.
  void reveal(const Rect& box);

  void advance(double seconds);
  bool is_moving() const { return !grip_ && speed_ != 0; }

 private:
  struct Grip {
    Gesture last;
    bool is_on_bar = false;
    bool is_dragging = false;
  };

  bool drag(const Gesture& gesture);

  Layout::ScrollArea area_;
  double offset_ = 0;
  double speed_ = 0;  // units a second
  std::optional<Grip> grip_;
};

}  // namespace broadside::shell
