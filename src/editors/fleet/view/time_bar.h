// The night's first minute, with a mark for each meeting that par uses.
#pragma once

#include <functional>

#include "draw/layout/kit.h"
#include "editors/fleet/model/live_par.h"

namespace broadside::editors {

class TimeBar {
 public:
  static constexpr int kStep = ticks_in(0.5);  // for a key

  // A press on a mark lands on its meeting. `par` must outlive the layout.
  Widget widget(const Kit& kit, pirates::Tick now, const LivePar& par,
                const std::function<void(pirates::Tick)>& seek);

 private:
  Rect box_{0, 0, kField.width, 0};  // where it was last drawn
};

}  // namespace broadside::editors
