// The paddle. It never leaves the space between the walls.
#pragma once

#include <array>
#include <optional>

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
  void steer(const Input& input) { steer_by(input.move, input.aim); }
  void steer_by(int move, const std::optional<int>& aim) {
    previous_left_ = box_.left;
    if (aim && move == 0) return center_on(*aim);
    move_by_key(move);
  }
  // `direction` is -1, 0 or 1. It has no branch, since a bot's keys defeat branch prediction.
  void move_by_key(int direction) {
    const std::array lefts{box_.left, left_around(surface_center().x + direction * kKeySpeed)};
    box_.left = lefts[direction & 1];
  }
  void center_on(double x) { box_.left = left_around(x); }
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
  double left_around(double x) const {
    const double left = x - box_.width / 2;
    return std::min(std::max(left, walls_.left), walls_.right() - box_.width);
  }

  Rect walls_;
  Rect box_;
  double previous_left_ = 0;
};

}  // namespace broadside::court
