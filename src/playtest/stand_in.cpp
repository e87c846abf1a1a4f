#include "playtest/stand_in.h"

#include "court/rules/autoplayer.h"
#include "run/rules/run_game.h"

namespace broadside::playtest {
namespace {

constexpr int kGlanceTicks = 6;
constexpr int kReactionTicks = ticks_in(0.2);
constexpr double kHandSpeed = 9;  // units a tick
constexpr double kAimError = 12;  // the standard deviation, in units
// It keeps the ball this far in from the paddle's ends, as a share of half its width.
constexpr double kBoldest = 0.65;

}  // namespace

Input StandIn::play(const Game& game) {
  if (ticks_++ % kGlanceTicks == 0) glances_.push_back(glance_at(game));
  if (std::ssize(glances_) > kReactionTicks / kGlanceTicks) {
    goal_ = decide(glances_.front());
    glances_.pop_front();
  }
  hand_ += std::clamp(goal_ - hand_, -kHandSpeed, kHandSpeed);
  return {.aim = Spot::nearest({hand_, 0}).x, .action = ticks_ % 2 == 0};
}

StandIn::Glance StandIn::glance_at(const Game& game) {
  const auto& arcade =
      static_cast<const court::Arcade&>(dynamic_cast<const court::BrickGame&>(game).court());
  Glance glance{arcade.walls, arcade.paddle.box(), arcade.rally};
  for (const court::Brick& brick : arcade.wall.bricks()) {
    if (brick.stands()) glance.bricks.push_back(brick.box.center());
  }
  const auto* in_run = dynamic_cast<const run::RunGame*>(&game);
  if (in_run != nullptr && in_run->run().boss) glance.bricks = {in_run->run().boss->center()};
  if (in_run != nullptr) glance.motes = in_run->run().motes;
  return glance;
}

double StandIn::decide(const Glance& seen) {
  const Rect& paddle = seen.paddle;
  std::optional<court::Landing> next;
  for (const court::ArcadeBall& live : seen.rally.balls) {
    if (live.ball.velocity().y <= 0 || live.ball.center().y > paddle.top) continue;
    const court::Landing landing = court::forecast(seen.walls, paddle, live.ball);
    if (!next || landing.ticks < next->ticks) next = landing;
  }
  if (next && !was_falling_ && !seen.bricks.empty()) {
    // Three even draws add up to something near a bell curve.
    error_ = 0;
    for (int draw = 0; draw < 3; ++draw) error_ += random_.uniform(-kAimError, kAimError);
    target_ = seen.bricks[random_.below(static_cast<int>(seen.bricks.size()))];
  }
  was_falling_ = next.has_value();
  if (next) {
    const double sideways = with_length(target_ - Vec{next->x, paddle.top}, 1).x;
    return next->x - std::clamp(sideways, -kBoldest, kBoldest) * paddle.width / 2 + error_;
  }
  for (const court::Drop& drop : seen.rally.drops) {
    const bool is_bad = court::kind_of(drop.bonus).nature == court::Nature::bad;
    if (!is_bad && drop.box().top > paddle.top - 100) return drop.box().center().x;
  }
  for (const run::Mote& mote : seen.motes) {
    if (mote.kind == run::Mote::Kind::prize && mote.center.y > paddle.top - 100) {
      return mote.center.x;
    }
  }
  return seen.rally.balls.front().ball.center().x;
}

}  // namespace broadside::playtest
