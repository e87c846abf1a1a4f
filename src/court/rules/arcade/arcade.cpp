#include "court/rules/arcade/arcade.h"

namespace broadside::court {

Arcade::Arcade(Court court, const Paddle& first_paddle, const ArcadeRules& arcade_rules)
    : Court(std::move(court)), rules(arcade_rules), paddle{first_paddle} {
  lives = rules.difficulty.lives;
  if (rules.players > 1) partner = paddle;
  begin_level(std::move(wall));
}

void Arcade::begin_level(Wall fresh_wall) {
  wall.replace_with(std::move(fresh_wall));
  help = LastBrickHelp(wall);
  level_ticks = 0;
  start_brick_timers(*this);
  begin_life();
}

void Arcade::begin_life() {
  streak = 0;
  for (int player = 0; player < players(); ++player) {
    ArcadePaddle& own = paddle_of(player);
    own.still_ticks = own.reload_ticks = 0;
    own.resize(rules.difficulty.segments, rules.difficulty);
    own.reset_to(walls.left + walls.width * (2 * player + 1) / (2 * players()));
  }
  const int server = teamwork.server;
  // The lists keep their memory.
  rally = {std::move(rally.balls), std::move(rally.drops), std::move(rally.shots)};
  rally.balls.assign(1, {.ball = Ball(rules.ball_radius), .is_held = true, .player = server});
  rally.drops.clear();
  rally.shots.clear();
  rally.balls.front().ball.reset_to_paddle(paddle_of(server));
}

int Arcade::player_nearest(double x) const {
  const auto gap = [x](const Paddle& own) { return std::abs(own.surface_center().x - x); };
  return partner && gap(*partner) < gap(paddle) ? 1 : 0;
}

int Arcade::player_touching(const Rect& box) const {
  const auto touches = [&](const ArcadePaddle& own) {
    return own.box().intersects(box) && own.is_solid(rally.effects);
  };
  if (!partner || !touches(*partner)) return touches(paddle) ? 0 : -1;
  return touches(paddle) ? player_nearest(box.center().x) : 1;
}

Outcome Arcade::step(const Input& input, Events& events) {
  const std::size_t first_event = events.size();
  move(input, events);
  return settle(first_event, events);
}

void Arcade::move(const Input& input, Events& events) {
  paddle.step(input.move, input.aim, rally.effects);
  if (partner) partner->step(input.second.move, input.second.aim, rally.effects);
  rally.floor_ticks =
      is_running(Bonus::floor) ? Rally::kFloorFadeTicks : std::max(0, rally.floor_ticks - 1);
  if (rally.is_served) {
    ++level_ticks;
    ++rally.ticks;
  }

  if (!rally.drops.empty()) step_drops(*this, events);
  step_balls(*this, input, events);
  step_gun(*this, paddle, input.action || input.click, events);
  if (partner) step_gun(*this, *partner, input.second.action, events);
  if (!rally.shots.empty()) step_shots(*this, events);
  if (!brick_timers.is_idle()) step_brick_timers(*this, events);
  if (rules.helps && rally.is_served && help.step(wall, level_ticks)) give_help(events);
  rally.effects.step();
}

Outcome Arcade::settle(std::size_t first_event, Events& events) {
  if (partner) teamwork.count(events, first_event, rally.balls);
  bool is_any_out = false;
  for (const ArcadeBall& live : rally.balls) is_any_out |= has_reached_bottom(live.ball);
  const bool is_cleared = wall.remaining() == 0 && rules.ends_when_bare;
  if (is_any_out) return remove_fallen_balls(is_cleared, events);
  return is_cleared ? Outcome::cleared : Outcome::rally;
}

// Losing the last one costs a life, unless the level has just been cleared.
Outcome Arcade::remove_fallen_balls(bool is_cleared, Events& events) {
  const auto is_out = [&](const ArcadeBall& live) { return has_reached_bottom(live.ball); };
  if (std::all_of(rally.balls.begin(), rally.balls.end(), is_out)) {
    const Ball first = rally.balls.front().ball;
    begin_life();
    if (!is_cleared) return lose_life(first, events);
  } else {
    std::erase_if(rally.balls, is_out);
  }
  return is_cleared ? Outcome::cleared : Outcome::rally;
}

void Arcade::give_help(Events& events) {
  const auto struck = help.act(wall, rally.balls.front().ball, level_ticks, events);
  if (!struck) return;
  events.add(EventType::lightning, wall[*struck].box);
  destroy_brick(*this, *struck, events);
}

void Arcade::observe(JsonWriter& out) const {
  out.box("paddle", paddle.box());
  out.open_list("paddles");
  for (int player = 0; player < players(); ++player) out.box("", paddle_of(player).box());
  out.close();
  out.list("balls", rally.balls, [&](const ArcadeBall& live) { live.ball.observe(out); });
  observe_bricks(out, true);
  out.list("drops", rally.drops, [&](const Drop& drop) {
    out.box("box", drop.box());
    out.text("name", kind_of(drop.bonus).name);
    out.flag("bad", kind_of(drop.bonus).nature == Nature::bad);
  });
  rally.effects.observe(out);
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
  if (!partner) return;
  state.group("second", [&] {
    state.integer("segments", partner->segments, difficulty.min_segments, difficulty.max_segments);
    if (state.is_loading()) partner->resize(partner->segments, difficulty);
    partner->fields(state);
    state.integer("still", partner->still_ticks);
    state.integer("reload", partner->reload_ticks);
  });
  teamwork.fields(state);
}

}  // namespace broadside::court
