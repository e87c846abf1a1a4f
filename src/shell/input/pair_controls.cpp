#include "shell/input/pair_controls.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "shell/input/controls.h"

namespace broadside::shell {
namespace {

// A finger has half the screen, and must still reach both walls.
constexpr double kPairTouchGain = 2;
// How far the mouse must go, in the field's units, to take a free paddle, and to take one over.
constexpr double kTravelToJoin = 24;
constexpr double kTravelToTakeOver = 200;

constexpr Controller kMouse{Controller::Kind::mouse};

}  // namespace

bool is_pair_key(const std::string& key, const Settings& settings) {
  return std::count(settings.pair_keys.begin(), settings.pair_keys.end(), key) > 0;
}

void PairControls::take(const Gesture& gesture, const Settings& settings, const Match& match) {
  using Kind = Gesture::Kind;
  if (gesture.kind == Kind::key_down || gesture.kind == Kind::key_up) {
    return take_key(gesture, settings);
  }
  if (!gesture.is_pointing()) return;
  if (gesture.is_touch) {
    return gesture.kind == Kind::press ? land_finger(gesture, match)
                                       : follow_finger(gesture, match);
  }
  if (gesture.kind == Kind::point) return move_mouse(gesture.at, match);
  take_mouse_button(gesture.kind == Kind::press, match);
}

void PairControls::take_key(const Gesture& gesture, const Settings& settings) {
  for (Player& player : players_) {
    const auto is_same = [&](const Held& held) {
      return held.key == gesture.text && held.source == gesture.source;
    };
    if (std::erase_if(player.held, is_same) > 0) player.queue_change();
  }
  if (gesture.kind == Gesture::Kind::key_up) return;

  const auto& keys = settings.pair_keys;
  const auto bound = std::find(keys.begin(), keys.end(), gesture.text) - keys.begin();
  const std::optional<Control> usual = control_for(gesture.text, settings);
  if (gesture.is_pad_button()) {
    if (!usual) return;
    press_key(seats_->seat({Controller::Kind::pad, gesture.source}), gesture, *usual);
  } else if (bound < std::ssize(keys)) {
    const auto player = static_cast<int>(bound / kPairControls.size());
    seats_->give(player, {Controller::Kind::keys});
    press_key(player, gesture, kPairControls[bound % kPairControls.size()]);
  } else if (usual == Control::action) {
    // Space and Return serve as they do for one player, and take no paddle. With one player at the
    // keys both are theirs; with two, Return is beside the arrows.
    const auto has_keys = [this](int player) {
      return seats_->controller_of(player).kind == Controller::Kind::keys;
    };
    const bool is_seconds = has_keys(0) == has_keys(1) ? gesture.text == "Return" : has_keys(1);
    press_key(is_seconds ? 1 : 0, gesture, Control::action);
  }
}

void PairControls::press_key(int player, const Gesture& gesture, Control control) {
  players_[player].held.push_back({gesture.text, gesture.source, control});
  players_[player].queue_change();
  if (!seats_->free_seat_for(kMouse.kind)) mouse_x_.reset();
}

void PairControls::move_mouse(Vec to, const Match& match) {
  if (!seats_->player_with(kMouse)) {
    const double needed = seats_->free_seat_for(kMouse.kind) ? kTravelToJoin : kTravelToTakeOver;
    if (!mouse_x_) mouse_x_ = to.x;
    if (std::abs(to.x - *mouse_x_) < needed) return;
  }
  mouse_x_ = to.x;
  players_[seats_->seat(kMouse)].aim = match.look().aim_of(to);
}

void PairControls::take_mouse_button(bool is_down, const Match& match) {
  if (!is_down) {
    for (Player& player : players_) player.is_firing = player.is_firing && player.finger;
    return;
  }
  // With no paddle to be had, a click still serves.
  const bool has_seat = seats_->player_with(kMouse) || seats_->free_seat_for(kMouse.kind);
  Player& player = players_[has_seat ? seats_->seat(kMouse) : 0];
  player.is_firing = match.game().status() == Status::playing;
  player.queue_change(true);
}

// It steers the paddle of the half that it lands on, unless that already has a finger.
void PairControls::land_finger(const Gesture& gesture, const Match& match) {
  for (Player& player : players_) {
    if (player.finger && player.finger->source == gesture.source) player.finger.reset();
  }
  int side = gesture.at.x < kField.center().x ? 0 : 1;
  if (players_[side].finger) side = 1 - side;
  Player& player = players_[side];
  if (player.finger) return;
  seats_->give(side, {Controller::Kind::finger});
  player.finger = Finger{gesture.source, gesture.at};
  player.is_firing = match.game().status() == Status::playing;
}

void PairControls::follow_finger(const Gesture& gesture, const Match& match) {
  for (const int side : {0, 1}) {
    Player& player = players_[side];
    if (!player.finger || player.finger->source != gesture.source) continue;
    Finger& finger = *player.finger;
    if (gesture.kind == Gesture::Kind::release) {
      player.is_firing = false;
      if (finger.travel < kTapTravel) player.queue_change(true);
      player.finger.reset();
      return;
    }
    player.aim = player.aim.value_or(match.game().steered_x(side)) +
                 (gesture.at.x - finger.at.x) * kPairTouchGain;
    finger.travel += length(gesture.at - finger.at);
    finger.at = gesture.at;
  }
}

Input PairControls::next_input() {
  const Steering first = players_[0].next();
  return {.move = first.move,
          .aim = first.aim,
          .action = first.action,
          .click = std::exchange(click_, std::nullopt),
          .second = players_[1].next()};
}

Steering PairControls::Player::steering() const {
  Steering now{.action = is_firing};
  for (const Held& key : held) {
    if (key.control == Control::left) now.move = -1;
    if (key.control == Control::right) now.move = 1;
    if (key.control == Control::action) now.action = true;
  }
  return now;
}

void PairControls::Player::queue_change(bool taps) {
  queue.push_back(steering());
  if (taps) queue.back().action = true;
  if (queue.size() > kMaxQueued) queue.pop_front();
}

Steering PairControls::Player::next() {
  Steering now = queue.empty() ? steering() : queue.front();
  if (!queue.empty()) queue.pop_front();
  if (aim) now.aim = Spot::nearest({*aim, 0}).x;
  aim.reset();
  return now;
}

}  // namespace broadside::shell
