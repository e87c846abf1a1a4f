// Where each gesture goes while a game is in play: to one paddle, to two, or to the screen's own
// buttons.
#pragma once

#include <algorithm>
#include <optional>

#include "shell/app.h"
#include "shell/input/controls.h"
#include "shell/input/pair_controls.h"
#include "shell/screens/play/stage.h"

namespace broadside::shell {

class PlayInput {
 public:
  // Both must outlive it.
  PlayInput(App& app, const Match& match) : app_(app), match_(match), pair_controls_(app.seats()) {}

  // Call it for every gesture, also after the game has ended.
  void follow_mouse(const Gesture& gesture);
  // On the screen.
  const std::optional<Vec>& mouse() const { return mouse_; }
  // During a rally.
  Cursor cursor(const Stage& stage, bool autoplays) const;

  bool asks_for_pause(const Gesture& gesture) const;
  // Takes what is meant for the game, and returns whether the screen's buttons get it.
  bool route(const Gesture& gesture, const Stage& stage, bool presses_a_button);
  // `at` is in the field's units.
  void queue_click(Vec at);
  void let_go();
  Input next_input();

  // While perks are on offer they are a menu, for any device.
  bool is_choosing() const { return seconds_choosing_.has_value(); }
  void set_choosing(bool is_on);
  void advance(double seconds);

  // The buttons at the end wait for a lull in firing, so that a press meant for the game does not
  // hit one. They do not wait for ever: someone who goes on pressing means it.
  bool waits_for_lull() const {
    return seconds_ended_ < std::min(lull_at_, kLongestEndWaitSeconds);
  }
  // Returns whether those buttons get it.
  bool route_at_end(const Gesture& gesture);
  void advance_at_end(double seconds) { seconds_ended_ += seconds; }

 private:
  static constexpr double kEndWaitSeconds = 0.9;
  static constexpr double kLongestEndWaitSeconds = 5;

  bool is_for_two() const { return match_.game().players() > 1 && !is_choosing(); }
  bool route_in_play(Gesture gesture, const Stage& stage, bool presses_a_button);
  bool route_in_choice(const Gesture& gesture);

  App& app_;
  const Match& match_;
  Controls controls_;
  PairControls pair_controls_;
  std::optional<Vec> mouse_;
  std::optional<int> button_presser_;  // the pointer that is down on a button
  std::optional<double> seconds_choosing_;
  double seconds_ended_ = 0;
  double lull_at_ = kEndWaitSeconds;  // in seconds since the end
};

}  // namespace broadside::shell
