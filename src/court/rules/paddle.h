// The paddle. It never leaves the space between the walls.
#pragma once

#include "core/fields.h"
#include "core/geometry.h"
#include "game/input.h"

namespace broadside::court {

class Paddle {
 public:
  static constexpr double kKeySpeed = 6;  // units a tick

  Paddle(const Rect& walls, double top, double width, double height)
      : walls_(walls), box_{0, top, width, height} {
    reset_to_center();
  }

  const Rect& box() const { return box_; }
  // The middle of its top.
  Vec surface_center() const { return {box_.center().x, box_.top}; }

  // One tick's move: a held key wins over the pointer.
  void steer(const Input& input) { steer_by(input.steering(0)); }
  void steer_by(const Steering& input) {
    previous_left_ = box_.left;
    if (input.move != 0) {
      move_by_key(input.move);
    } else if (input.aim) {
      center_on(*input.aim);
    }
  }
  // `direction` is -1 or 1.
  void move_by_key(int direction) { center_on(surface_center().x + direction * kKeySpeed); }
  void center_on(double x) {
    box_.left = std::clamp(x - box_.width / 2, walls_.left, walls_.right() - box_.width);
  }
  void reset_to_center() { reset_to(walls_.center().x); }
  void reset_to(double x) {
    center_on(x);
    previous_left_ = box_.left;
  }
  void set_width(double width) {
    const double middle = surface_center().x;
    box_.width = width;
    center_on(middle);
  }

  bool has_just_moved() const { return box_.left != previous_left_; }
  // For drawing: `blend` of the way through the latest tick's move.
  Rect box_at(double blend) const {
    return {between(previous_left_, box_.left, blend), box_.top, box_.width, box_.height};
  }

  // The width is its owner's to store.
  void fields(Fields& state) {
    state.number("paddle", box_.left, walls_.left, walls_.right() - box_.width);
    if (state.is_loading()) previous_left_ = box_.left;
  }

 private:
  Rect walls_;
  Rect box_;
  double previous_left_ = 0;
};

}  // namespace broadside::court
