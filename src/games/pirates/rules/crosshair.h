// What a player without a mouse aims with.
#pragma once

#include "game/input.h"

namespace broadside::pirates {

class Crosshair {
 public:
  // Held keys move it: slowly at first, for fine aim. A mouse click puts it away, where it landed.
  void take(const Input& input);
  // For a player who fires before moving it.
  void show() { is_shown_ = true; }

  // The keys that bring it to rest on `goal`.
  Input keys_toward(Spot goal) const;

  Vec at() const { return {x_.place, y_.place}; }
  Vec a_tick_ago() const { return at() - Vec{x_.speed, y_.speed}; }
  Spot spot() const { return Spot::nearest(at()); }
  bool is_shown() const { return is_shown_; }

  void fields(Fields& state);

 private:
  struct Axis {
    double place = 0;
    double speed = 0;  // units a tick, with its sign

    double speed_with(int key) const;
    void take(int key, double most);
    int key_toward(int goal) const;
  };

  Axis x_{kField.center().x};
  Axis y_{kField.center().y};
  bool is_shown_ = false;
};

}  // namespace broadside::pirates
