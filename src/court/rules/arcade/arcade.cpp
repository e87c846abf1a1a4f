#include "court/rules/arcade/arcade.h"

namespace broadside::court {

Arcade::Arcade(Court court, const Paddle& first_paddle, const ArcadeRules& arcade_rules)
    : Court(std::move(court)), rules(arcade_rules), paddle{first_paddle} {
  lives = rules.difficulty.lives;
  begin_level(std::move(wall));
}

void Arcade::begin_level(Wall fresh_wall) {
  wall = std::move(fresh_wall);
  help = LastBrickHelp(wall);
  level_ticks = 0;
  start_brick_timers(*this);
  begin_life();
}

void Arcade::begin_life() {
  streak = paddle.still_ticks = paddle.reload_ticks = 0;
  paddle.resize(rules.difficulty.segments, rules.difficulty);
  paddle.reset_to_center();
  rally = {.balls = {{.ball = Ball(rules.ball_radius), .is_held = true}}};
  rally.balls.front().ball.reset_to_paddle(paddle);
}

Outcome Arcade::step(const Input& input, Events& events) {
  const bool fires = input.action || input.click;
  paddle.step(input, rally.effects);
  rally.floor_ticks =
      is_running(Bonus::floor) ? Rally::kFloorFadeTicks : std::max(0, rally.floor_ticks - 1);
  if (rally.is_served) {
    ++level_ticks;
    ++rally.ticks;
  }

  step_drops(*this, events);
  for (ArcadeBall& live : rally.balls) step_ball(*this, live, fires, events);
  step_gun(*this, paddle, fires, events);
  step_shots(*this, events);
  step_brick_timers(*this, events);
  if (rules.helps && rally.is_served) step_help(events);
  rally.effects.step();

  const Ball first = rally.balls.front().ball;
  std::erase_if(rally.balls, [&](const ArcadeBall& live) { return has_reached_bottom(live.ball); });
  const bool is_cleared = wall.remaining() == 0;
  if (rally.balls.empty()) {
    begin_life();
    if (!is_cleared) return lose_life(first, events);
  }
  return is_cleared ? Outcome::cleared : Outcome::rally;
}

void Arcade::step_help(Events& events) {
  const auto struck = help.step(wall, rally.balls.front().ball, level_ticks, events);
  if (!struck) return;
  events.add(EventType::lightning, wall[*struck].box);
  destroy_brick(*this, *struck, events);
}

void Arcade::observe(JsonWriter& out) const {
  out.box("paddle", paddle.box());
  out.list("balls", rally.balls, [&](const ArcadeBall& live) { live.ball.observe(out); });
  observe_bricks(out, true);
  out.list("drops", rally.drops, [&](const Drop& drop) {
    out.box("box", drop.box());
    out.text("name", kind_of(drop.bonus).name);
    out.flag("bad", kind_of(drop.bonus).nature == Nature::bad);
  });
}

void Arcade::fields(Fields& state) {
  const Difficulty& difficulty = rules.difficulty;
  state.integer("segments", paddle.segments, difficulty.min_segments, difficulty.max_segments);
  if (state.is_loading()) paddle.resize(paddle.segments, difficulty);
  brick_fields(*this, state);
  Court::fields(state, paddle);
  ball_fields(*this, state);
  drop_fields(*this, state);
  state.list("shots", rally.shots, kMaxShots,
             [&](Shot& shot) { state.point("", shot.center, kField); });
  rally.effects.fields(state);
  help.fields(state, wall);
  state.flag("served", rally.is_served);
  state.integer("level_ticks", level_ticks);
  state.integer("rally_ticks", rally.ticks);
  state.integer("still", paddle.still_ticks);
  state.integer("reload", paddle.reload_ticks);
  state.integer("floor", rally.floor_ticks, 0, Rally::kFloorFadeTicks);
}

}  // namespace broadside::court
