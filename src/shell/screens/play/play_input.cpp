#include "shell/screens/play/play_input.h"

#include <algorithm>

#include "shell/input/keys.h"

namespace broadside::shell {
namespace {

// Perks on offer wait this long, so that a press meant for the last ball does not hit one.
constexpr double kIgnoreInputSeconds = 0.7;
// An offer takes a press only after this long without one, and the end after this long.
constexpr double kLullSeconds = 0.45;
constexpr double kEndLullSeconds = 0.75;

}  // namespace

void PlayInput::follow_mouse(const Gesture& gesture) {
  if (gesture.kind != Gesture::Kind::point) return;
  mouse_ = gesture.is_touch ? std::nullopt : std::optional(gesture.at);
}

Cursor PlayInput::cursor(const Stage& stage, bool autoplays) const {
  const Rect& field = stage.world;
  if (match_.kind().is_pointed_at) {
    const bool is_on_bar = stage.arrangement == Stage::Arrangement::within && mouse_ &&
                           mouse_->y < field.top + 1.5 * kSmallestTarget;
    return is_on_bar || (mouse_ && !field.contains(*mouse_)) ? Cursor::arrow : Cursor::crosshair;
  }
  if (!mouse_ || autoplays) return Cursor::hidden;
  // It shows again on its way to the pause button.
  const bool nears_button = mouse_->y < stage.room.top + 3 * kSmallestTarget &&
                            mouse_->x > field.right() - 3 * kSmallestTarget;
  return nears_button ? Cursor::arrow : Cursor::steering;
}

bool PlayInput::asks_for_pause(const Gesture& gesture) const {
  if (gesture.kind == Gesture::Kind::key_down) {
    if (is_for_two() && is_pair_key(gesture.text, app_.settings())) return false;
    return control_for(gesture.text, app_.settings()) == Control::pause;
  }
  return gesture.kind == Gesture::Kind::interrupt || gesture.kind == Gesture::Kind::back;
}

bool PlayInput::route(const Gesture& gesture, const Stage& stage, bool presses_a_button) {
  return is_choosing() ? route_in_choice(gesture) : route_in_play(gesture, stage, presses_a_button);
}

bool PlayInput::route_in_play(Gesture gesture, const Stage& stage, bool presses_a_button) {
  using Kind = Gesture::Kind;
  if (gesture.kind == Kind::press && button_presser_ == gesture.source) button_presser_.reset();
  if (presses_a_button) button_presser_ = gesture.source;
  const bool is_for_game = !gesture.is_pointing() || button_presser_ != gesture.source;
  // Menus follow one pointer, which is the one on a button if any is.
  const bool points_at_menu =
      gesture.is_pointing() && gesture.source == button_presser_.value_or(0);
  if (gesture.kind == Kind::release && !is_for_game) button_presser_.reset();
  if (is_for_game) {
    gesture.at = stage.field.point(gesture.at);
    if (is_for_two()) pair_controls_.take(gesture, app_.settings(), match_);
    if (!gesture.is_touch || gesture.source == 0) controls_.take(gesture, app_.settings(), match_);
  }
  const bool turns_page = gesture.is_keystroke() && !control_for(gesture.text, app_.settings());
  return points_at_menu || turns_page || gesture.kind == Kind::scroll ||
         gesture.kind == Kind::choose;
}

// A perk's number can be typed too.
bool PlayInput::route_in_choice(const Gesture& gesture) {
  const bool types = gesture.kind == Gesture::Kind::type;
  const bool chooses = types || gesture.is_keystroke() || gesture.kind == Gesture::Kind::press;
  if (chooses && *seconds_choosing_ < kIgnoreInputSeconds) {
    // A player who is still tapping fire has not seen the offer yet.
    seconds_choosing_ = std::min(*seconds_choosing_, kIgnoreInputSeconds - kLullSeconds);
    return false;
  }
  if (types) controls_.take(gesture, app_.settings(), match_);
  return !types;
}

bool PlayInput::route_at_end(const Gesture& gesture) {
  const bool presses = gesture.kind == Gesture::Kind::press;
  if (!waits_for_lull() || !(presses || gesture.is_keystroke())) return true;
  const bool fires = presses || control_for(gesture.text, app_.settings()) == Control::action ||
                     (is_for_two() && as_menu_key(gesture.text) == "Return");
  if (fires) lull_at_ = std::max(lull_at_, seconds_ended_ + kEndLullSeconds);
  return false;
}

void PlayInput::queue_click(Vec at) {
  controls_.queue_click(at);
  pair_controls_.queue_click(at);
}

void PlayInput::let_go() {
  controls_ = {};
  pair_controls_ = PairControls(app_.seats());
  button_presser_.reset();
}

Input PlayInput::next_input() {
  const Input as_one = controls_.next_input();
  Input as_two = pair_controls_.next_input();
  if (is_choosing()) as_two.typed = as_one.typed;
  return is_for_two() ? as_two : as_one;
}

void PlayInput::set_choosing(bool is_on) {
  seconds_choosing_ = is_on ? std::optional(0.0) : std::nullopt;
  let_go();
}

void PlayInput::advance(double seconds) {
  if (seconds_choosing_) *seconds_choosing_ += seconds;
}

}  // namespace broadside::shell
