#include "court/rules/arcade/last_brick_help.h"

#include "core/ticks.h"

namespace broadside::court {
namespace {

constexpr int kFinalePercent = 10;
constexpr int kLeastFinale = 3;  // bricks

// Help comes after kPatience without a broken brick. That wait starts to shrink kPatienceWanes into
// a level, and is nothing at kPatienceGone.
constexpr int kPatience = ticks_in(8);
constexpr int kPatienceWanes = ticks_in(3 * 60);
constexpr int kPatienceGone = ticks_in(12 * 60);

// The share of its speed by which a ball's velocity is pulled sideways in a tick.
constexpr double kFirstPull = 0.012;
constexpr double kFullPull = 0.03;
constexpr int kPullGrowsFor = ticks_in(8);

constexpr int kFirstStrike = ticks_in(4);
constexpr int kStrikeSooner = ticks_in(0.75);
constexpr int kQuickestStrike = ticks_in(0.6);

int patience_at(int level_ticks) {
  const int left = std::clamp(kPatienceGone - level_ticks, 0, kPatienceGone - kPatienceWanes);
  return kPatience * left / (kPatienceGone - kPatienceWanes);
}

// The remaining brick with the least `cost`; the first of equals.
template <class Cost>
int cheapest_brick(const Wall& wall, Cost cost) {
  int best = -1;
  double least = 0;
  for (int index = 0; index < wall.size(); ++index) {
    if (!wall[index].remains()) continue;
    const double own = cost(wall[index]);
    if (best >= 0 && own >= least) continue;
    best = index;
    least = own;
  }
  return best;
}

double distance(const Brick& brick, const Ball& ball) {
  return length(brick.box.center() - ball.center());
}

}  // namespace

LastBrickHelp::LastBrickHelp(const Wall& fresh_wall)
    : finale_at_(std::min(std::max(fresh_wall.remaining() * kFinalePercent / 100, kLeastFinale),
                          fresh_wall.remaining() / 2)) {}

bool LastBrickHelp::step(const Wall& wall, int level_ticks) {
  ++dry_ticks_;
  if (wall.remaining() > 0 && (is_finale(wall) || dry_ticks_ > patience_at(level_ticks))) {
    return true;
  }
  helped_ticks_ = charge_ticks_ = strikes_ = 0;
  sought_ = doomed_ = kNone;
  return false;
}

std::optional<int> LastBrickHelp::act(const Wall& wall, const Ball& ball, int level_ticks,
                                      Events& events) {
  if (helped_ticks_++ == 0) {
    events.add(is_finale(wall) ? EventType::finale_began : EventType::seeking_began);
  }
  if (!sought(wall)) {
    sought_ = cheapest_brick(wall, [&](const Brick& brick) { return distance(brick, ball); });
  }
  if (!is_finale(wall) && dry_ticks_ <= patience_at(level_ticks) * 3 / 2) return std::nullopt;
  return gather_storm(wall, ball);
}

// It takes the brick that is farthest from play, and leaves the near ones to the player.
std::optional<int> LastBrickHelp::gather_storm(const Wall& wall, const Ball& ball) {
  if (!doomed(wall)) {
    doomed_ = cheapest_brick(wall, [&](const Brick& brick) { return -distance(brick, ball); });
  }
  if (++charge_ticks_ < ticks_between_strikes()) return std::nullopt;
  charge_ticks_ = 0;
  ++strikes_;
  return doomed_;
}

int LastBrickHelp::ticks_between_strikes() const {
  return std::max(kFirstStrike - std::min(strikes_, 100) * kStrikeSooner, kQuickestStrike);
}

double LastBrickHelp::charge() const {
  return std::min(1.0, static_cast<double>(charge_ticks_) / ticks_between_strikes());
}

Vec LastBrickHelp::pulled(const Wall& wall, const Ball& ball) const {
  const Vec velocity = ball.velocity();
  const Vec toward = wall[sought_].box.center() - ball.center();
  if (toward.y > -1) return velocity;
  const double grown = std::min(1.0, static_cast<double>(helped_ticks_) / kPullGrowsFor);
  return velocity + with_length(toward, length(velocity) * between(kFirstPull, kFullPull, grown));
}

void LastBrickHelp::fields(Fields& state, const Wall& wall) {
  state.group("help", [&] {
    state.integer("dry", dry_ticks_);
    state.integer("helped", helped_ticks_);
    state.integer("charge", charge_ticks_);
    state.integer("strikes", strikes_);
    state.integer("sought", sought_, kNone, wall.size() - 1);
    state.integer("doomed", doomed_, kNone, wall.size() - 1);
  });
}

}  // namespace broadside::court
