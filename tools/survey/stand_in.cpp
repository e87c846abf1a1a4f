#include "stand_in.h"

#include "court/rules/autoplayer.h"

namespace broadside::survey {
namespace {

constexpr int kGlanceTicks = 6;
constexpr int kReactionTicks = ticks_in(0.2);
constexpr double kHandSpeed = 9;  // units a tick
constexpr double kAimError = 12;  // the standard deviation, in units
// It keeps the ball this far in from the paddle's ends, as a share of half its width.
constexpr double kBoldest = 0.65;

}  // namespace

Input StandIn::play(const Game& game) {
  if (ticks_++ % kGlanceTicks == 0) glances_.push_back(game.observe());
  if (std::ssize(glances_) > kReactionTicks / kGlanceTicks) {
    goal_ = decide(glances_.front());
    glances_.pop_front();
  }
  hand_ += std::clamp(goal_ - hand_, -kHandSpeed, kHandSpeed);
  return {.aim = Spot::nearest({hand_, 0}).x, .action = ticks_ % 2 == 0};
}

double StandIn::decide(const Observation& seen) {
  const Rect paddle = seen.paddle.value();
  const court::Court court{walls_, court::Paddle(walls_, paddle.top, paddle.width, paddle.height),
                           random_};
  std::optional<court::Landing> next;
  for (const Observation::Ball& shown : seen.balls) {
    if (shown.velocity.y <= 0 || shown.circle.center.y > paddle.top) continue;
    court::Ball ball(shown.circle.radius);
    ball.place(shown.circle.center);
    ball.set_velocity(shown.velocity);
    const court::Landing landing = court::forecast(court, ball);
    if (!next || landing.ticks < next->ticks) next = landing;
  }
  if (next && !was_falling_ && !seen.bricks.empty()) {
    // Three even draws add up to something near a bell curve.
    error_ = 0;
    for (int draw = 0; draw < 3; ++draw) error_ += random_.uniform(-kAimError, kAimError);
    target_ = seen.bricks[random_.below(static_cast<int>(seen.bricks.size()))].box.center();
  }
  was_falling_ = next.has_value();
  if (next) {
    const double sideways = with_length(target_ - Vec{next->x, paddle.top}, 1).x;
    return next->x - std::clamp(sideways, -kBoldest, kBoldest) * paddle.width / 2 + error_;
  }
  for (const Observation::Drop& drop : seen.drops) {
    if (!drop.is_bad && drop.box.top > paddle.top - 100) return drop.box.center().x;
  }
  return seen.balls.front().circle.center.x;
}

}  // namespace broadside::survey
