// The order of an arcade tick, and the state that it changes.
#include "court/rules/arcade/arcade.h"

namespace broadside::court {
namespace {

constexpr std::string_view kHelpOption = "last-brick-help";
constexpr int kGhostAfter = ticks_in(0.2);
constexpr int kFullPaceAfter = ticks_in(120);
constexpr int kMaxShots = 64;

}  // namespace

Option help_option() {
  return {.name = kHelpOption,
          .label = "Last-brick help",
          .help = "A seeking ball and lightning for the last bricks",
          .values = {"on", "off"},
          .fallback = "on",
          .only_under = Rules::arcade};
}

bool wants_help(const Setup& setup) {
  return setup.options.at(std::string(kHelpOption)) == "on";
}

Arcade::Arcade(Court court, const ArcadeRules& arcade_rules)
    : Court(std::move(court)), rules(arcade_rules) {
  lives = rules.difficulty.lives;
  begin_level(std::move(wall));
}

void Arcade::begin_level(Wall fresh_wall) {
  wall = std::move(fresh_wall);
  help = LastBrickHelp(wall);
  fuses.clear();
  level_ticks = 0;
  healers_.clear();
  for (int index = 0; index < wall.size(); ++index) {
    if (wall[index].kind->ability != Ability::heals) continue;
    healers_.push_back(index);
    wall.alter(index, [&](Brick& brick) { brick.heals_in = healing_wait(); });
  }
  begin_life();
}

void Arcade::begin_life() {
  effects = {};
  drops.clear();
  shots.clear();
  is_served = false;
  run = rally_ticks = still_ticks = reload_ticks = floor_ticks = 0;
  resize_paddle(rules.difficulty.segments);
  paddle.reset_to_center();
  balls = {{.ball = Ball(rules.ball_radius), .is_held = true}};
  balls.front().ball.reset_to_paddle(paddle);
}

void Arcade::resize_paddle(int to_segments) {
  segments = std::clamp(to_segments, rules.difficulty.min_segments, rules.difficulty.max_segments);
  paddle.set_width(segments * kSegmentWidth);
}

Outcome Arcade::step(const Input& input, Events& events) {
  const bool fires = input.action || input.click;
  paddle.steer(is_running(Bonus::freeze) ? Input{} : input);
  still_ticks = paddle.has_just_moved() ? 0 : std::min(still_ticks + 1, kGhostAfter);
  floor_ticks = is_running(Bonus::floor) ? kFloorFadeTicks : std::max(0, floor_ticks - 1);
  if (is_served) {
    ++level_ticks;
    ++rally_ticks;
  }

  step_drops(events);
  for (ArcadeBall& live : balls) step_ball(live, fires, events);
  step_gun(fires, events);
  burn_fuses(events);
  heal_bricks();
  if (rules.helps && is_served) step_help(events);
  effects.step();

  const Ball first = balls.front().ball;
  std::erase_if(balls, [&](const ArcadeBall& live) { return has_reached_bottom(live.ball); });
  const bool is_cleared = wall.remaining() == 0;
  if (balls.empty()) {
    begin_life();
    if (!is_cleared) return lose_life(first, events);
  }
  return is_cleared ? Outcome::cleared : Outcome::rally;
}

bool Arcade::is_paddle_solid() const {
  return !is_running(Bonus::ghost_paddle) || still_ticks < kGhostAfter;
}

double Arcade::ball_speed() const {
  double pace = std::min(1.0, static_cast<double>(rally_ticks) / kFullPaceAfter);
  if (is_running(Bonus::slow)) pace = 0;
  if (is_running(Bonus::fast)) pace = 1;
  return between(rules.difficulty.slowest, rules.difficulty.fastest, pace);
}

Observation Arcade::observe() const {
  Observation seen = Court::observe();
  auto standing = seen.bricks.begin();
  for (const Brick& brick : wall.bricks()) {
    if (brick.stands()) (standing++)->kind = brick.text.empty() ? brick.kind->name : "word";
  }
  for (const ArcadeBall& live : balls) {
    seen.balls.push_back({live.ball.circle(), live.ball.velocity()});
  }
  for (const Drop& drop : drops) {
    const BonusKind& kind = kind_of(drop.bonus);
    seen.drops.push_back({drop.box(), kind.name, kind.nature == Nature::bad});
  }
  return seen;
}

void Arcade::fields(Fields& state) {
  state.integer("segments", segments, rules.difficulty.min_segments, rules.difficulty.max_segments);
  if (state.is_loading()) resize_paddle(segments);
  brick_fields(state);
  Court::fields(state);

  const auto ball_fields = [&](ArcadeBall& live) {
    state.group("", [&] {
      live.ball.fields(state, walls);
      state.flag("held", live.is_held);
      state.number("grip", live.grip, -kField.width, kField.width);
      state.integer("hold", live.hold_ticks);
      state.integer("idle", live.idle_ticks);
      state.require(live.is_held || length(live.ball.velocity()) > 0.1, "a free ball must move");
    });
  };
  state.list("balls", balls, kMaxBalls, ball_fields, {Ball(rules.ball_radius)});
  state.require(!balls.empty(), "there must be a ball");
  state.list("drops", drops, kMaxDrops, [&](Drop& drop) {
    state.group("", [&] {
      state.choice("bonus", drop.bonus, Bonus::random);
      state.point("at", drop.center, kField.grown(50));
    });
  });
  state.list("shots", shots, kMaxShots, [&](Shot& shot) { state.point("", shot.center, kField); });
  effects.fields(state);
  help.fields(state, wall);
  state.flag("served", is_served);
  state.integer("level_ticks", level_ticks);
  state.integer("rally_ticks", rally_ticks);
  state.integer("still", still_ticks);
  state.integer("reload", reload_ticks);
  state.integer("floor", floor_ticks, 0, kFloorFadeTicks);
}

}  // namespace broadside::court
