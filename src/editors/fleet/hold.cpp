#include "editors/fleet/hold.h"

#include "draw/layout/kit.h"

namespace broadside::editors {
namespace {

constexpr Tolerances kForMouse{12, 3, 12};
constexpr Tolerances kForFinger{kSmallestTarget / 2, 6, 10};
// In the field's units.
constexpr double kKeyStep = 4;
constexpr double kKeyPull = 7;

}  // namespace

Tolerances tolerances_for(bool is_touch) {
  return is_touch ? kForFinger : kForMouse;
}

bool Hold::follow_pointer(NightDraft& draft, Vec at, bool is_touch, double unit) {
  const Tolerances within = tolerances_for(is_touch);
  const Vec by = at - pressed_at_;
  has_strayed_ = has_strayed_ || length(by) > within.stray;
  return has_strayed_ && drag_.move(draft, by * unit, within.pull * unit);
}

// It is never sent far past the edge, so that it comes straight back.
bool Hold::nudge(NightDraft& draft, Vec steps) {
  const Rect near = Rect::around(drag_.travelled(draft), 4 * kKeyPull, 4 * kKeyPull);
  sent_ = near.nearest(sent_) + steps * kKeyStep;
  return drag_.move(draft, sent_, kKeyPull);
}

}  // namespace broadside::editors
