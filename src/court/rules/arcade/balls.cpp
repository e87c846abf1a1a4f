#include "court/rules/arcade/balls.h"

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

constexpr int kFullPaceAfter = ticks_in(120);
constexpr int kRecallAfter = ticks_in(10);
constexpr int kRecallHold = ticks_in(1);
// A ball that lands on walls this near the paddle is not stuck: the level means it to.
constexpr double kLowWalls = 175;

// Of length 1, with its x part `sideways`.
Vec upward(double sideways) {
  return {sideways, -std::sqrt(1 - sideways * sideways)};
}

// Of length 1. It keeps `velocity`'s signs, and so never turns a ball back into a face.
inline Vec within_angles(Vec velocity, double least_drift) {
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

// Off in a random direction, away from the surface.
void scatter(Ball& ball, Vec normal, Random& random) {
  const double along = random.uniform(-2, 2);
  ball.set_velocity(normal + Vec{-normal.y, normal.x} * along);
}

void carry(Arcade& arcade, const Paddle& paddle, ArcadeBall& live, bool fires, Events& events) {
  const double half = paddle.box().width / 2 - live.ball.radius();
  live.grip = std::clamp(live.grip, -half, half);
  live.ball.place(paddle.surface_center() + Vec{live.grip, -live.ball.radius()});
  live.hold_ticks = std::max(0, live.hold_ticks - 1);
  const bool is_kept =
      !arcade.rally.is_served || live.hold_ticks > 0 || arcade.is_running(Bonus::sticky_paddle);
  if (is_kept && !fires) return;

  // A ball that was caught leaves as it would have bounced; one that was put there, at random.
  const Vec direction =
      live.grip == 0 ? random_serve(arcade.random) : aimed_return(paddle, live.ball.center().x);
  live = {.ball = live.ball, .player = live.player};
  live.ball.set_velocity(direction * ball_speed(arcade));
  arcade.rally.is_served = true;
  events.add(EventType::serve, live.ball.circle().bounds());
}

void meet_frame(Arcade& arcade, Ball& ball, Vec normal, Events& events) {
  ball.bounce(normal);
  if (arcade.is_running(Bonus::chaos)) scatter(ball, normal, arcade.random);
  ball.set_velocity(within_angles(ball.velocity(), kLeastDrift) * ball_speed(arcade));
  events.add(EventType::wall_bounce, ball.circle().bounds());
}

void meet_paddle(Arcade& arcade, const Paddle& paddle, ArcadeBall& live, Vec normal,
                 Events& events) {
  Ball& ball = live.ball;
  arcade.return_ball(ball, aimed_return(paddle, ball.center().x) * ball_speed(arcade), normal,
                     events);
  arcade.help.note_return();
  live.idle_ticks = 0;
  if (!arcade.is_running(Bonus::sticky_paddle)) return;
  live.is_held = true;
  live.grip = ball.center().x - paddle.surface_center().x;
  ball.set_velocity({});
}

// Two paddles pass through each other, and a ball that rises passes through both. So they cannot
// squeeze it: a falling ball that touches one is lifted onto the nearer.
void meet_either_paddle(Arcade& arcade, ArcadeBall& live, Events& events) {
  Ball& ball = live.ball;
  const int player = arcade.player_touching(ball.circle().bounds());
  if (player < 0 || ball.velocity().y <= 0) return;
  const ArcadePaddle& paddle = arcade.paddle_of(player);
  if (!ball.check_hit(paddle.box()) || ball.center().y > paddle.box().bottom()) return;
  ball.place({ball.center().x, paddle.box().top - ball.radius()});
  live.player = player;
  meet_paddle(arcade, paddle, live, {0, -1}, events);
}

void meet_bricks(Arcade& arcade, ArcadeBall& live, const Contact& contact, Events& events) {
  Ball& ball = live.ball;
  const BricksMet met = bricks_met(ball, arcade.wall, contact);
  const Brick& first = arcade.wall[contact.brick];
  const bool is_low_wall =
      ball.velocity().y > 0 && first.box.top >= arcade.paddle.box().top - kLowWalls;
  if (first.remains() || is_low_wall) live.idle_ticks = 0;

  if (live.pierces > 0 && first.remains()) {
    --live.pierces;
    arcade.help.note_break();
    return destroy_brick(arcade, contact.brick, events);
  }
  if (!arcade.is_running(Bonus::energy_ball) || first.kind->armour == Armour::steel) {
    bounce_off(ball, arcade.wall, met);
    if (first.kind->ability == Ability::chaotic || arcade.is_running(Bonus::chaos)) {
      scatter(ball, contact.touch.normal, arcade.random);
    } else if (!first.remains()) {
      const double wobble = arcade.random.uniform(-kWallWobble, kWallWobble);
      ball.set_velocity({ball.velocity().x * (1 + wobble), ball.velocity().y * (1 - wobble)});
    }
    ball.set_velocity(within_angles(ball.velocity(), kLeastDrift) * ball_speed(arcade));
  }
  for (const int index : met) hit_with_ball(arcade, index, events);
}

// The fast path, for a tick in which the ball can meet nothing. Returns false if it might. The test
// uses only the ball's position, so it need not wait for the square roots in the new velocity.
bool glide(const Arcade& arcade, ArcadeBall& live, double speed) {
  constexpr double kMargin = 0.5;  // far more than a sweep's tolerance
  Ball& ball = live.ball;
  const Vec at = ball.center();
  const double reach = ball.radius() + speed + kMargin;
  const Rect& walls = arcade.walls;
  // The floor is below the paddles.
  if (at.x - reach < walls.left || at.x + reach > walls.right() || at.y - reach < walls.top ||
      at.y + reach > arcade.paddle.box().top || live.idle_ticks >= kRecallAfter ||
      !live.open_space.is_free(at, reach, ball.velocity(), arcade.wall)) {
    return false;
  }
  ball.begin_tick();
  ball.move();
  ++live.idle_ticks;
  return true;
}

// Kept out of the loop over gliding balls, whose registers it would crowd.
[[gnu::noinline]] void step_ball(Arcade& arcade, ArcadeBall& live, const Input& input,
                                 Events& events) {
  const ArcadePaddle& paddle = arcade.paddle_of(live.player);
  if (live.is_held) {
    const int server = arcade.rally.is_served ? live.player : 0;
    return carry(arcade, paddle, live, input.steering(server).action, events);
  }

  Ball& ball = live.ball;
  const bool is_in_the_way = !arcade.partner && paddle.is_solid(arcade.rally.effects);
  const Obstacles obstacles{
      arcade.walls, arcade.wall, is_in_the_way ? &paddle : nullptr,
      arcade.rally.floor_ticks > 0 ? std::optional(arcade.floor_top()) : std::nullopt};
  fly(ball, obstacles, [&](const Contact& contact) {
    switch (contact.with) {
      case Contact::With::frame:
        return meet_frame(arcade, ball, contact.touch.normal, events);
      case Contact::With::paddle:
        return meet_paddle(arcade, paddle, live, contact.touch.normal, events);
      case Contact::With::brick:
        return meet_bricks(arcade, live, contact, events);
    }
  });
  if (arcade.partner) meet_either_paddle(arcade, live, events);

  if (++live.idle_ticks > kRecallAfter && !arcade.has_reached_bottom(ball)) {
    recall_ball(arcade, live);
    events.add(EventType::ball_recalled, live.ball.circle().bounds());
  }
}

}  // namespace

Vec aimed_return(const Paddle& paddle, double x) {
  const double offset = (x - paddle.surface_center().x) / (paddle.box().width / 2);
  return upward(std::clamp(offset, -1.0, 1.0) * kWidestAim);
}

double ball_speed(const Arcade& arcade) {
  double pace = std::min(1.0, static_cast<double>(arcade.rally.ticks) / kFullPaceAfter);
  if (arcade.is_running(Bonus::slow)) pace = 0;
  if (arcade.is_running(Bonus::fast)) pace = 1;
  return between(arcade.rules.difficulty.slowest, arcade.rules.difficulty.fastest, pace);
}

void step_balls(Arcade& arcade, const Input& input, Events& events) {
  std::vector<ArcadeBall>& balls = arcade.rally.balls;
  const double speed = ball_speed(arcade);
  for (ArcadeBall& live : balls) {
    if (!live.is_held) {
      const Vec heading = arcade.help.bend(arcade.wall, live.ball);
      live.ball.set_velocity(within_angles(heading, 0) * speed);
      if (glide(arcade, live, speed)) continue;
    }
    std::size_t next = events.size();
    step_ball(arcade, live, input, events);
    const auto agent = static_cast<int>(&live - balls.data());
    for (; next < events.size(); ++next) events[next].agent = agent;
  }
}

void add_ball(Arcade& arcade, int player) {
  if (std::ssize(arcade.rally.balls) == kMaxBalls) return;
  Ball ball(arcade.rules.ball_radius);
  ball.reset_to_paddle(arcade.paddle_of(player));
  ball.set_velocity(random_serve(arcade.random) * ball_speed(arcade));
  arcade.rally.balls.push_back({.ball = ball, .player = player});
}

void recall_ball(const Arcade& arcade, ArcadeBall& live) {
  live = {.ball = live.ball, .is_held = true, .hold_ticks = kRecallHold, .player = live.player};
  live.ball.reset_to_paddle(arcade.paddle_of(live.player));
}

void ball_fields(Arcade& arcade, Fields& state) {
  const auto one_ball = [&](ArcadeBall& live) {
    state.group("", [&] {
      live.ball.fields(state, arcade.walls);
      state.flag("held", live.is_held);
      state.number("grip", live.grip, -kField.width, kField.width);
      state.integer("hold", live.hold_ticks);
      state.integer("idle", live.idle_ticks);
      if (arcade.partner) state.integer("player", live.player, 0, 1);
      state.require(live.is_held || length(live.ball.velocity()) > 0.1, "a free ball must move");
    });
  };
  state.list("balls", arcade.rally.balls, kMaxBalls, one_ball, {Ball(arcade.rules.ball_radius)});
  state.require(!arcade.rally.balls.empty(), "there must be a ball");
}

}  // namespace broadside::court
