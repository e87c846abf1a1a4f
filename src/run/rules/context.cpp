#include "run/rules/context.h"

#include "core/sine.h"

namespace broadside::run {
namespace {

// In units a tick. A shot moves by less than the thinnest brick.
constexpr double kShotSpeed = 5;
constexpr double kPrizeSpeed = 1.5;
// No perk shows itself more than three times a second.
constexpr int kCueTicks = ticks_in(0.4);

}  // namespace

bool Context::count_up(int& count, int goal) {
  count = (count + 1) % goal;
  held.charge = static_cast<double>(count) / goal;
  return count == 0;
}

bool Context::every(int times) {
  return count_up(held.count, times);
}

bool Context::every_seconds(double seconds) {
  return count_up(held.ticks, ticks_in(seconds));
}

void Context::cue_at(const Rect& where) {
  if (held.quiet_ticks < kCueTicks) return;
  Event& event = events_.add(EventType::perk_acted, where);
  event.index = place_;
  event.subject = std::exchange(held.quiet_ticks, 0) == Held::kLongQuiet ? 1 : 0;
}

void Context::raise_combo(int by) {
  run.combo.raise(by);
  cue();
}

void Context::add_worth(Break& brick, int percent) {
  brick.percent += percent;
  cue();
}

void Context::score(std::int64_t points) {
  score_outright(points * run.combo.value());
}

void Context::score_outright(std::int64_t points) {
  events_.add(EventType::extra_points, where_).points = run.add_points(points);
  cue();
}

void Context::fire(Vec from, Vec direction, int hits) {
  if (direction == Vec{}) return;
  add_mote(run, {Mote::Kind::shot, arcade.walls.nearest(from), with_length(direction, kShotSpeed),
                 place_, hits});
  cue();
}

void Context::burst(Vec from, int count) {
  const double first = arcade.random.uniform(0, 1);
  for (int shot = 0; shot < count; ++shot) {
    const double turns = first + static_cast<double>(shot) / count;
    fire(from, {sine(turns), sine(turns + 0.25)});
  }
}

void Context::strike(int from, int index) {
  Event& arc = events_.add(EventType::perk_arced, arcade.wall[index].box);
  arc.index = place_;
  arc.subject = from;
  court::hit_brick(arcade, index, events_);
  cue();
}

void Context::smash(int index) {
  court::destroy_brick(arcade, index, events_);
  arcade.help.note_break();
  cue_at(arcade.wall[index].box);
}

void Context::explode(int index) {
  arcade.brick_timers.fuses.push_back({index, ticks_in(0.1)});
  cue();
}

bool Context::raise_brick(int index) {
  if (!run.raise_brick(index, events_)) return false;
  cue_at(arcade.wall[index].box);
  return true;
}

void Context::add_ball(int player) {
  court::add_ball(arcade, player);
  cue_at(arcade.paddle_of(player).box());
}

void Context::drop_prize(Vec from, char32_t letter) {
  add_mote(run, {Mote::Kind::prize, from, {0, kPrizeSpeed}, place_, 1, static_cast<int>(letter)});
}

bool Context::has_prize_falling() const {
  return std::any_of(run.motes.begin(), run.motes.end(), [this](const Mote& mote) {
    return mote.kind == Mote::Kind::prize && mote.perk == place_;
  });
}

void Context::bounce_off(const Rect& raft) {
  for (court::ArcadeBall& live : arcade.rally.balls) {
    court::Ball& ball = live.ball;
    if (ball.velocity().y <= 0 || ball.center().y > raft.bottom() || !ball.check_hit(raft)) {
      continue;
    }
    ball.place({ball.center().x, raft.top - ball.radius()});
    ball.reverse_y();
    live.idle_ticks = 0;
    cue_at(ball.circle().bounds());
  }
}

}  // namespace broadside::run
