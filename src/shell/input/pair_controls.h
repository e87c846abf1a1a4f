// From the gestures of two players, on any two devices, to one Input for each tick.
#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "profile/settings.h"
#include "replay/match.h"
#include "shell/input/gesture.h"
#include "shell/input/seats.h"

namespace broadside::shell {

// Whether `key` is one of those that two players share the keyboard by.
bool is_pair_key(const std::string& key, const Settings& settings);

class PairControls {
 public:
  // `seats` must outlive it.
  explicit PairControls(Seats& seats) : seats_(&seats) {}

  // A pointer's place is in the field's units.
  void take(const Gesture& gesture, const Settings& settings, const Match& match);
  // On a button of the game's card.
  void queue_click(Vec at) { click_ = Spot::nearest(at); }

  // Each player's changes queue up and are given out a tick each, so the shortest press is seen.
  Input next_input();

 private:
  struct Held {
    std::string key;
    int source = 0;
    Control control = Control::action;
  };
  struct Finger {
    int source = 0;
    Vec at;
    double travel = 0;
  };
  struct Player {
    std::vector<Held> held;  // in the order they went down: the later of two wins
    bool is_firing = false;  // by the mouse's button or a finger
    std::optional<Finger> finger;
    std::optional<double> aim;  // that no tick has taken yet
    std::deque<Steering> queue;

    Steering steering() const;
    void queue_change(bool taps = false);
    Steering next();
  };

  void take_key(const Gesture& gesture, const Settings& settings);
  void press_key(int player, const Gesture& gesture, Control control);
  void move_mouse(Vec to, const Match& match);
  void take_mouse_button(bool is_down, const Match& match);
  void land_finger(const Gesture& gesture, const Match& match);
  void follow_finger(const Gesture& gesture, const Match& match);

  Seats* seats_;
  std::array<Player, 2> players_;
  std::optional<Spot> click_;
  std::optional<double> mouse_x_;  // where it lay when another device was last used
};

}  // namespace broadside::shell
