#include "court/rules/autoplayer.h"

namespace broadside::court {
namespace {

// It settles on a shot this long before the ball lands. Trying shots is most of its work.
constexpr double kAimingTicks = 14;
// It leaves a bonus alone unless there is this long to get back to the ball.
constexpr double kDetourTicks = 40;
constexpr double kStrollSpeed = 5;  // units a tick
constexpr int kClassicShots = 6;
constexpr int kArcadeShots = 15;

// Whether a ball sent off at `velocity` meets a brick that remains before it falls again.
bool is_scoring_shot(const Court& court, const Paddle& paddle, Ball ball, Vec velocity) {
  constexpr double kStride = 40;  // short, so that the broad phase has few bricks to offer
  constexpr int kMaxStrides = 80;
  ball.set_velocity(with_length(velocity, kStride));
  for (int stride = 0; stride < kMaxStrides; ++stride) {
    const auto contact = first_contact(ball.circle(), ball.velocity(), {court.walls, court.wall});
    ball.move(contact ? contact->touch.time : 1);
    if (ball.center().y > paddle.box().top) break;
    if (!contact) continue;
    if (contact->with == Contact::With::brick && court.wall[contact->brick].remains()) return true;
    ball.bounce(contact->touch.normal);
  }
  return false;
}

// Where the paddle's middle should be to return a ball that lands at `x`. It tries `shots` evenly
// spaced parts of the paddle, from a random one on, and takes the first that scores.
double line_up(const Court& court, Paddle paddle, Ball ball, double x, PaddleReturn paddle_return,
               int shots, std::uint64_t seed) {
  ball.place({x, paddle.box().top - ball.radius()});
  const int first = Random(seed, court.returns).below(shots);
  // The last try is the first again, which stands if none scores.
  for (int tried = 0; tried <= shots; ++tried) {
    const double part = ((first + tried) % shots + 0.5) / shots - 0.5;
    paddle.center_on(std::round(x - part * paddle.box().width));
    if (is_scoring_shot(court, paddle, ball, paddle_return(paddle, x))) break;
  }
  return paddle.surface_center().x;
}

// Smoothly, but fast enough to be at `x` a little before `ticks` are up.
Input steer_toward(const Paddle& paddle, double x, double ticks) {
  const double from = paddle.surface_center().x;
  const double speed = std::max(kStrollSpeed, std::abs(x - from) / std::max(1.0, ticks / 2 - 1));
  return {.aim = Spot::nearest({from + std::clamp(x - from, -speed, speed), 0}).x};
}

Input meet_ball(const Court& court, const Paddle& paddle, const Ball& ball,
                PaddleReturn paddle_return, int shots, std::uint64_t seed) {
  const Landing landing = forecast(court.walls, paddle.box(), ball);
  if (ball.velocity().y <= 0) return steer_toward(paddle, ball.center().x, landing.ticks);
  const bool aims = paddle_return != nullptr && landing.ticks < kAimingTicks;
  const double x =
      aims ? line_up(court, paddle, ball, landing.x, paddle_return, shots, seed) : landing.x;
  return steer_toward(paddle, x, landing.ticks);
}

// Each of two players keeps to a half of the court.
bool is_on_side_of(int player, double x, const Arcade& arcade) {
  return !arcade.partner || (x < arcade.walls.center().x) == (player == 0);
}

// The ball that lands first, of those that can still be reached.
const Ball* most_urgent_ball(const Arcade& arcade, int player) {
  const Ball* urgent = nullptr;
  double soonest = 0;
  for (const ArcadeBall& live : arcade.rally.balls) {
    if (live.is_held || live.ball.center().y > arcade.paddle.box().bottom()) continue;
    const auto [x, ticks] = forecast(arcade.walls, arcade.paddle.box(), live.ball);
    if (!is_on_side_of(player, x, arcade)) continue;
    if (urgent != nullptr && ticks >= soonest) continue;
    urgent = &live.ball;
    soonest = ticks;
  }
  return urgent;
}

std::optional<Input> fetch_bonus(const Arcade& arcade, int player, double spare_ticks) {
  for (const Drop& drop : arcade.rally.drops) {
    const double ticks = (arcade.paddle.box().top - drop.box().bottom()) / Drop::kSpeed;
    const bool is_in_reach = drop.box().top < arcade.paddle.box().bottom();
    if (kind_of(drop.bonus).nature == Nature::good && is_in_reach &&
        is_on_side_of(player, drop.center.x, arcade) && std::max(ticks, 0.0) < spare_ticks) {
      return steer_toward(arcade.paddle_of(player), drop.center.x, std::max(ticks, kDetourTicks));
    }
  }
  return std::nullopt;
}

Input play_for(int player, const Arcade& arcade, std::uint64_t seed) {
  const ArcadePaddle& paddle = arcade.paddle_of(player);
  Input input;
  if (const Ball* ball = most_urgent_ball(arcade, player)) {
    const double spare_ticks = forecast(arcade.walls, paddle.box(), *ball).ticks - kDetourTicks;
    const auto detour = fetch_bonus(arcade, player, spare_ticks);
    input = detour ? *detour : meet_ball(arcade, paddle, *ball, aimed_return, kArcadeShots, seed);
  }
  // A ghost paddle stays solid only while it moves.
  if (arcade.is_running(Bonus::ghost_paddle) && paddle.still_ticks > 10) {
    input.move = paddle.surface_center().x < arcade.walls.center().x ? 1 : -1;
  }
  input.action = true;
  return input;
}

}  // namespace

Landing forecast(const Rect& walls, const Rect& paddle, const Ball& ball) {
  const Vec velocity = ball.velocity();
  if (velocity.y == 0) return {ball.center().x, 0};
  const Rect room = walls.grown(-ball.radius());
  const double below = paddle.top - ball.radius() - ball.center().y;
  const double fall = velocity.y > 0 ? below : below + 2 * (ball.center().y - room.top);
  // No real ball takes an hour; the cap keeps an edited one's numbers finite.
  const double ticks = std::clamp(fall / std::abs(velocity.y), 0.0, 3600.0 * kTicksPerSecond);

  // Bouncing between two walls is flying straight through a row of mirrored courts.
  const double unfolded = ball.center().x + velocity.x * ticks - room.left;
  const double across = unfolded - 2 * room.width * std::floor(unfolded / (2 * room.width));
  return {room.left + std::min(across, 2 * room.width - across), ticks};
}

Input autoplay(const Classic& classic, std::uint64_t seed) {
  return meet_ball(classic, classic.paddle, classic.ball, classic.paddle_return, kClassicShots,
                   seed);
}

Input autoplay(const Arcade& arcade, std::uint64_t seed) {
  Input input = play_for(0, arcade, seed);
  if (arcade.partner) input.second = play_for(1, arcade, seed).steering(0);
  return input;
}

}  // namespace broadside::court
