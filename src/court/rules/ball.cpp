#include "court/rules/ball.h"

namespace broadside::court {

void Ball::place(Vec center) {
  circle_.center = center;
  clear_ticks_ = 0;
  trail_ = {center, {center, center}};
}

void Ball::reset_to_paddle(const Paddle& paddle) {
  place(paddle.surface_center() - Vec{0, radius()});
  velocity_ = {};
}

void Ball::set_random_direction_speed(Random& random, double slowest, double fastest) {
  const double sideways = random.uniform(slowest, fastest);
  const bool leftward = random.chance(0.5);
  const double upward = random.uniform(slowest, fastest);
  set_velocity({leftward ? -sideways : sideways, -upward});
}

void Ball::bounce(Vec normal) {
  const bool x_first = std::abs(normal.x) > std::abs(normal.y);
  for (const bool along_x : {x_first, !x_first}) {
    if (along_x && velocity_.x * normal.x < 0) reverse_x();
    if (!along_x && velocity_.y * normal.y < 0) reverse_y();
    if (dot(velocity_, normal) >= 0) return;
  }
}

void Ball::observe(JsonWriter& out) const {
  out.circle(circle_);
  out.number("vx", velocity_.x);
  out.number("vy", velocity_.y);
}

void Ball::fields(Fields& state, const Rect& walls) {
  state.number("x", circle_.center.x, walls.left + radius(), walls.right() - radius());
  state.number("y", circle_.center.y, walls.top + radius(), walls.bottom());
  state.number("vx", velocity_.x, -kMaxSpeed, kMaxSpeed);
  state.number("vy", velocity_.y, -kMaxSpeed, kMaxSpeed);
  if (state.is_loading()) place(center());
}

}  // namespace broadside::court
