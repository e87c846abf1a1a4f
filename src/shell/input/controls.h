// From gestures, which come at any time, to one Input for each tick.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "game/input.h"
#include "profile/settings.h"
#include "replay/match.h"
#include "shell/input/gesture.h"

namespace broadside::shell {

// A finger that travels less than this, in the field's units, has tapped.
inline constexpr double kTapTravel = 22;
// Changes that wait for a tick.
inline constexpr std::size_t kMaxQueued = 64;

// The player's bindings come first; then the arrows, A and D, Return, Escape and the gamepad.
std::optional<Control> control_for(const std::string& key, const Settings& settings);

class Controls {
 public:
  // A pointer's place is in the field's units.
  void take(const Gesture& gesture, const Settings& settings, const Match& match);
  void queue_click(Vec at);

  // Changes queue up and are given out a tick each, so even the shortest press is seen.
  Input next_input();

 private:
  struct Held {
    std::string key;
    Control control;
  };

  void take_key(const Gesture& gesture, const Settings& settings);
  void take_text(std::string_view text);
  void take_mouse(const Gesture& gesture, const Match& match);
  void take_touch(const Gesture& gesture, const Match& match);
  Input held_input() const;

  std::vector<Held> held_;  // in the order they went down: the later of two wins
  bool is_firing_ = false;  // by the mouse's button or a finger
  std::deque<Input> queue_;
  std::optional<int> aim_;  // only a pointer that moves steers, so the paddle never jumps

  std::optional<Vec> finger_;  // while one is down
  double finger_travel_ = 0;
  bool finger_saw_choices_ = false;  // when it landed
  double finger_aim_ = 0;
};

}  // namespace broadside::shell
