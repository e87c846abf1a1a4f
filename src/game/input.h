// All that a game is given from outside in one tick. Player, autoplayer, bot and replay supply it.
#pragma once

#include <cstdint>
#include <optional>

#include "core/fields.h"
#include "core/geometry.h"

namespace broadside {

// A place on the field, in whole units.
struct Spot {
  int x = 0;
  int y = 0;

  // The spot of the field that is closest to `point`.
  static Spot nearest(Vec point);
  Vec point() const { return {static_cast<double>(x), static_cast<double>(y)}; }
  bool operator==(const Spot&) const = default;
};

inline constexpr char kBackspace = '\b';

// What steers one paddle.
struct Steering {
  int move = 0;
  std::optional<int> aim;
  bool action = false;

  bool operator==(const Steering&) const = default;
};

struct Input {
  int move = 0;               // -1 while Left is held, 1 while Right is
  int lift = 0;               // -1 while Up is held, 1 while Down is
  std::optional<int> aim;     // the pointer's x, 0 to 800, on a tick when it steers
  bool action = false;        // Space is held
  std::optional<Spot> click;  // on the tick of a click
  char typed = 0;             // an ASCII character, or kBackspace
  Steering second;            // the second player's

  // `player` counts from 0. A click counts as the first player's action.
  Steering steering(int player) const {
    return player == 0 ? Steering{move, aim, action || click} : second;
  }
  bool clicks(const Rect& box) const { return click && box.contains(click->point()); }

  // As one number below 2^53, which is how recordings store it. The second player's `aim` is left
  // out while they `move`, since a held key wins.
  std::int64_t packed() const;
  // Nothing for a number that no input packs to.
  static std::optional<Input> unpacked(std::int64_t bits);

  bool operator==(const Input&) const = default;
};

// Tells a fresh press from a key that is still down.
class Presses {
 public:
  // `input` without the keys that the previous tick's input held too. Every tick's input goes
  // either here or to note().
  Input fresh(Input input) {
    const Presses before = *this;
    note(input);
    if (input.move == before.move_) input.move = 0;
    if (input.lift == before.lift_) input.lift = 0;
    if (before.action_) input.action = false;
    return input;
  }

  void note(const Input& input) {
    move_ = input.move;
    lift_ = input.lift;
    action_ = input.action;
  }

  bool is_action_held() const { return action_; }

  void fields(Fields& state);

 private:
  int move_ = 0;
  int lift_ = 0;
  bool action_ = false;
};

}  // namespace broadside
