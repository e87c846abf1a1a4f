// What drawing may know beyond a game's own state.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "draw/display_list.h"

namespace broadside {

// Keeps the drawings of one game from frame to frame, for use in Stamps.
class DrawingCache {
 public:
  // The drawing called `name`. The first time, `sketch(DisplayList&)` makes it.
  template <class Sketch>
  std::shared_ptr<const DisplayList> drawing(const std::string& name, Sketch sketch) {
    Kept& kept = drawings_[name];
    kept.is_in_use = true;
    if (!kept.drawing) {
      auto fresh = std::make_shared<DisplayList>();
      sketch(*fresh);
      kept.drawing = std::move(fresh);
    }
    return kept.drawing;
  }

  // Drops those that nobody has asked for since this was last called.
  void forget_unused() {
    std::erase_if(drawings_, [](const auto& entry) { return !entry.second.is_in_use; });
    for (auto& entry : drawings_) entry.second.is_in_use = false;
  }

 private:
  struct Kept {
    std::shared_ptr<const DisplayList> drawing;
    bool is_in_use = false;
  };

  std::map<std::string, Kept> drawings_;
};

struct View {
  DrawingCache& drawings;
  double blend = 1;    // how far the frame is from the previous tick (0) to the latest (1)
  double seconds = 0;  // for motion that is only decoration; it stops during a pause
  std::optional<Vec> pointer;
  std::optional<std::int64_t> best;  // the player's best earlier result at this game
  bool reduced_motion = false;       // no shake, flash or particles
  bool high_contrast = false;
};

}  // namespace broadside
