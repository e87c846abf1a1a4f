#include "shell/screens/parts/preview.h"

namespace broadside::shell {

void Preview::advance(double seconds) {
  if (match_.is_over()) {
    view_.linger(seconds);
    if (view_.is_moving(match_)) return;
    Setup setup = match_.setup();
    ++setup.seed;
    match_ = Match(match_.kind(), std::move(setup));
    view_.clear();
  }
  for (int ticks = clock_.ticks_for(seconds, 1); ticks > 0 && !match_.is_over(); --ticks) {
    match_.step(match_.game().autoplay());
    view_.watch(match_);
  }
}

void Preview::draw(DisplayList& list, const Rect& box, const Settings& settings,
                   const Dress& dress) {
  const Viewport field = Viewport::fitting(match_.look().world(), box);
  view_.draw(list, match_, field, {.visible = field.points(box)}, settings,
             {.blend = clock_.blend(), .dress = dress});
}

}  // namespace broadside::shell
