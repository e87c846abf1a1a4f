#include "court/rules/brick_game.h"

namespace broadside::court {

void BrickGame::step(const Input& given, Events& events) {
  if (flow_.is_interlude) return step_interlude(events);

  // Either player may serve.
  const bool is_held = (given.second.action && players() > 1) || given.action;
  Outcome outcome{};
  if (flow_.status == Status::ready) {
    Input input = given;
    input.action = is_held;
    flow_.waited_ticks = std::min(flow_.waited_ticks + 1, kServeWait);
    outcome = await_serve(input, flow_.presses.fresh(input), events);
    if (outcome == Outcome::waiting) return;
    flow_.status = Status::playing;
    flow_.wait_reason = WaitReason::none;
  } else {
    flow_.presses.note({.move = given.move, .lift = given.lift, .action = is_held});
    outcome = play(given, events);
  }
  if (outcome != Outcome::rally) end_rally(outcome, events);
}

void BrickGame::end_rally(Outcome outcome, Events& events) {
  if (outcome == Outcome::cleared) {
    events.note_cleared({flow_.level, stars()});
    flow_.is_interlude = interlude_length_ > 0;
    if (!flow_.is_interlude || flow_.level == levels_) leave_level();
    return;
  }
  wait_for_serve(outcome == Outcome::stalled ? WaitReason::stalled : WaitReason::life_lost);
  if (court().lives == 0) flow_.status = Status::lost;
}

void BrickGame::wait_for_serve(WaitReason reason) {
  flow_.status = Status::ready;
  flow_.wait_reason = reason;
  flow_.waited_ticks = 0;
}

void BrickGame::step_interlude(Events& events) {
  if (++flow_.interlude_ticks < interlude_length_) return;
  if (began_empty_) events.note_cleared({flow_.level});
  leave_level();
}

void BrickGame::leave_level() {
  if (flow_.level == levels_) {
    flow_.status = Status::won;
    return;
  }
  begin_level(flow_.level + 1);
  flow_.wait_reason = WaitReason::level_cleared;
}

void BrickGame::begin_level(int level) {
  flow_.level = level;
  lay_level(level);
  wait_for_serve(WaitReason::none);
  flow_.interlude_ticks = 0;
  flow_.is_interlude = began_empty_ = court().wall.remaining() == 0;
  if (began_empty_) flow_.status = Status::playing;
}

Input BrickGame::press_to_serve() const {
  return {.action = flow_.waited_ticks == kServeWait && !flow_.presses.is_action_held()};
}

Input BrickGame::without_held_fire(Input input, const Input& pressed) const {
  if (flow_.waited_ticks < kServeWait) input.action = pressed.action;
  return input;
}

Summary BrickGame::summary() const {
  return {.tallies = {{"score", court().score}, {"lives", court().lives}},
          .level = flow_.level,
          .levels = levels_,
          .remaining = court().wall.remaining()};
}

}  // namespace broadside::court
