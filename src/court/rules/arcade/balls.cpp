// How arcade balls are carried, served, aimed and bounced.
#include "court/rules/arcade/arcade.h"

namespace broadside::court {
namespace {

// Sines of the angles that a bounce keeps: 20 degrees from horizontal and 10 from vertical.
constexpr double kLeastClimb = 0.3420201433256687;
constexpr double kLeastDrift = 0.17364817766693033;
// The sine of the angle from vertical at which the paddle's very end sends a ball.
constexpr double kWidestAim = 0.9;
// Walls turn a ball by up to this share of its speed, which breaks an orbit among them.
constexpr double kWallWobble = 0.04;

constexpr int kRecallAfter = ticks_in(10);
constexpr int kRecallHold = ticks_in(1);
// A ball that falls on walls this near the paddle is being kept in play by the level's design.
constexpr double kLowWalls = 175;

// Of length 1, with its x part `sideways`.
Vec upward(double sideways) {
  return {sideways, -std::sqrt(1 - sideways * sideways)};
}

// Of length 1. It keeps `velocity`'s signs, and so never turns a ball back into a face.
Vec within_angles(Vec velocity, double least_drift) {
  const double most_drift = -upward(kLeastClimb).y;
  const Vec up =
      upward(std::clamp(std::abs(velocity.x) / length(velocity), least_drift, most_drift));
  return {velocity.x < 0 ? -up.x : up.x, velocity.y <= 0 ? up.y : -up.y};
}

Vec random_serve(Random& random) {
  const double sideways = random.uniform(kLeastDrift, 0.6);
  const bool leftward = random.chance(0.5);
  return upward(leftward ? -sideways : sideways);
}

}  // namespace

Vec aimed_return(const Paddle& paddle, double x) {
  const double offset = (x - paddle.surface_center().x) / (paddle.box().width / 2);
  return upward(std::clamp(offset, -1.0, 1.0) * kWidestAim);
}

void Arcade::step_ball(ArcadeBall& live, bool fires, Events& events) {
  if (live.is_held) return carry(live, fires, events);

  Ball& ball = live.ball;
  ball.set_velocity(within_angles(help.bend(wall, ball), 0) * ball_speed());
  const Obstacles obstacles{walls, wall, is_paddle_solid() ? &paddle : nullptr,
                            floor_ticks > 0 ? std::optional(floor_top()) : std::nullopt};
  fly(ball, obstacles, [&](const Contact& contact) { meet(live, contact, events); });

  if (++live.idle_ticks > kRecallAfter && !has_reached_bottom(ball)) {
    live = {.ball = ball, .is_held = true, .hold_ticks = kRecallHold};
    live.ball.reset_to_paddle(paddle);
    events.push_back({Event::Kind::help, live.ball.circle().bounds(), kPaper, "Ball recalled"});
  }
}

void Arcade::carry(ArcadeBall& live, bool fires, Events& events) {
  const double half = paddle.box().width / 2 - live.ball.radius();
  live.grip = std::clamp(live.grip, -half, half);
  live.ball.place(paddle.surface_center() + Vec{live.grip, -live.ball.radius()});
  live.hold_ticks = std::max(0, live.hold_ticks - 1);
  const bool is_kept = !is_served || live.hold_ticks > 0 || is_running(Bonus::sticky_paddle);
  if (is_kept && !fires) return;

  // A ball that was caught leaves as it would have bounced; one that was put there, at random.
  const Vec direction =
      live.grip == 0 ? random_serve(random) : aimed_return(paddle, live.ball.center().x);
  live = {live.ball};
  live.ball.set_velocity(direction * ball_speed());
  is_served = true;
  events.push_back({Event::Kind::serve, live.ball.circle().bounds()});
}

void Arcade::add_ball() {
  if (std::ssize(balls) == kMaxBalls) return;
  Ball ball(rules.ball_radius);
  ball.reset_to_paddle(paddle);
  ball.set_velocity(random_serve(random) * ball_speed());
  balls.push_back({ball});
}

void Arcade::meet(ArcadeBall& live, const Contact& contact, Events& events) {
  Ball& ball = live.ball;
  const Vec normal = contact.touch.normal;
  switch (contact.with) {
    case Contact::With::frame:
      ball.bounce(normal);
      if (is_running(Bonus::chaos)) scatter(ball, normal);
      ball.set_velocity(within_angles(ball.velocity(), kLeastDrift) * ball_speed());
      events.push_back({Event::Kind::wall, ball.circle().bounds()});
      break;
    case Contact::With::paddle:
      return_ball(ball, aimed_return(paddle, ball.center().x) * ball_speed(), normal, events);
      help.note_return();
      live.idle_ticks = 0;
      if (is_running(Bonus::sticky_paddle)) {
        live.is_held = true;
        live.grip = ball.center().x - paddle.surface_center().x;
        ball.set_velocity({});
      }
      break;
    case Contact::With::brick:
      meet_bricks(live, contact, events);
      break;
  }
}

void Arcade::meet_bricks(ArcadeBall& live, const Contact& contact, Events& events) {
  Ball& ball = live.ball;
  const std::vector<int> met = bricks_met(ball, wall, contact);
  const Brick& first = wall[contact.brick];
  const bool is_low_wall = ball.velocity().y > 0 && first.box.top >= paddle.box().top - kLowWalls;
  const bool is_energy = is_running(Bonus::energy_ball);
  if (first.remains() || is_low_wall) live.idle_ticks = 0;

  if (!is_energy || first.kind->armour == Armour::steel) {
    bounce_off(ball, wall, met);
    if (first.kind->ability == Ability::chaotic || is_running(Bonus::chaos)) {
      scatter(ball, contact.touch.normal);
    } else if (!first.remains()) {
      const double wobble = random.uniform(-kWallWobble, kWallWobble);
      ball.set_velocity({ball.velocity().x * (1 + wobble), ball.velocity().y * (1 - wobble)});
    }
    ball.set_velocity(within_angles(ball.velocity(), kLeastDrift) * ball_speed());
  }
  for (const int index : met) hit_with_ball(index, events);
}

// Off in a random direction, away from the surface.
void Arcade::scatter(Ball& ball, Vec normal) {
  const double along = random.uniform(-2, 2);
  ball.set_velocity(normal + Vec{-normal.y, normal.x} * along);
}

}  // namespace broadside::court
