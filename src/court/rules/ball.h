// The ball. Velocities are in units a tick.
#pragma once

#include <array>

#include "core/json/json_writer.h"
#include "core/random.h"
#include "court/rules/paddle.h"

namespace broadside::court {

class Ball {
 public:
  static constexpr double kMaxSpeed = 200;  // along each axis

  explicit Ball(double radius) : circle_{{}, radius} {}

  const Circle& circle() const { return circle_; }
  Vec center() const { return circle_.center; }
  double radius() const { return circle_.radius; }
  Vec velocity() const { return velocity_; }
  void set_velocity(Vec velocity) {
    velocity_ = velocity;
    clear_ticks_ = 0;
  }

  // Flies on for `share` of a tick, through whatever is in the way.
  void move(double share = 1) { circle_.center += velocity_ * share; }
  // Jumps there.
  void place(Vec center);
  // At rest on the middle of the paddle's top.
  void reset_to_paddle(const Paddle& paddle);
  // Upward, to the left or the right, with both parts of the velocity between the bounds.
  void set_random_direction_speed(Random& random, double slowest = 0.85, double fastest = 3.0);

  void reverse_x() { set_velocity({-velocity_.x, velocity_.y}); }
  void reverse_y() { set_velocity({velocity_.x, -velocity_.y}); }
  // Only flips signs: along the axis that `normal` is closer to, and along the other too if the
  // ball would still be heading in.
  void bounce(Vec normal);

  // Notes that its way is clear for so many ticks. A turn or a jump forgets that.
  void clear_for(int ticks) { clear_ticks_ = ticks; }
  // Flies one of those ticks, if any is left.
  bool coast() {
    if (clear_ticks_ == 0) return false;
    --clear_ticks_;
    begin_tick();
    move();
    return true;
  }

  // Whether any part of it is past the top or a side.
  bool check_hit_window(const Rect& walls) const {
    return center().x - radius() < walls.left || center().x + radius() > walls.right() ||
           center().y - radius() < walls.top;
  }
  bool check_hit(const Rect& rectangle) const { return overlaps(circle_, rectangle); }

  // Where it has been. Only drawing reads this, so it is not stored.
  struct Trail {
    Vec previous;              // at the start of the latest tick
    std::array<Vec, 2> turns;  // the latest first
  };
  const Trail& trail() const { return trail_; }
  void begin_tick() { trail_.previous = center(); }
  void mark_turn() { trail_.turns = {center(), trail_.turns[0]}; }
  Circle circle_at(double blend) const {
    return {between(trail_.previous, center(), blend), radius()};
  }

  void observe(JsonWriter& out) const;
  void fields(Fields& state, const Rect& walls);

 private:
  Circle circle_;
  Vec velocity_;
  Trail trail_;
  int clear_ticks_ = 0;  // it only saves time, so it is not stored
};

}  // namespace broadside::court
