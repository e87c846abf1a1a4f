// From the moves of a pointer, or the steps of keys, to a drag on the sea.
#pragma once

#include "editors/fleet/model/drag.h"
#include "editors/fleet/view/sea_view.h"

namespace broadside::editors {

// In the screen's units.
struct Tolerances {
  double slop = 0;   // by which a press may miss
  double stray = 0;  // that a pointer moves before it drags
  double pull = 0;   // within which a head lands on another
};

Tolerances tolerances_for(bool is_touch);

class Hold {
 public:
  // `pressed_at` is on the screen. Keys have no such place.
  Hold(Drag drag, const SeaCamera& camera, Vec pressed_at = {})
      : drag_(drag), camera_(camera), pressed_at_(pressed_at) {}

  Drag::Held held() const { return drag_.held(); }
  // It stands still until the hold ends.
  const SeaCamera& camera() const { return camera_; }

  // Both return whether two heads have just been pulled together. `unit` is the length on the field
  // of one of the screen's units.
  bool follow_pointer(NightDraft& draft, Vec at, bool is_touch, double unit);
  bool nudge(NightDraft& draft, Vec steps);

 private:
  Drag drag_;
  SeaCamera camera_;
  Vec pressed_at_;
  bool has_strayed_ = false;
  Vec sent_;  // how far keys have sent it, on the field
};

}  // namespace broadside::editors
