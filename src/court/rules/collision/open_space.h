// Open space ahead of something that flies, remembered so that most ticks need not search the wall.
// It only saves time, so it is not stored.
#pragma once

#include "court/rules/wall.h"

namespace broadside::court {

class OpenSpace {
 public:
  // True only if no standing brick is within `reach` of `center` along both axes. It may say no
  // when one is merely near. `velocity` says where to look ahead.
  bool is_free(Vec center, double reach, Vec velocity, const Wall& wall) {
    return (center.x - reach >= low_.x && center.x + reach <= high_.x &&
            center.y - reach >= low_.y && center.y + reach <= high_.y &&
            raised_ == wall.raised()) ||
           look_ahead(center, reach, velocity, wall);
  }

 private:
  bool look_ahead(Vec center, double reach, Vec velocity, const Wall& wall);

  Vec low_;  // its corners
  Vec high_;
  std::uint32_t raised_ = 0;
};

}  // namespace broadside::court
