// What drawing may know beyond a game's own state.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "engine/display_list.h"

namespace broadside {

// Keeps the drawings of one game from frame to frame, for use in Stamps.
class Sketchbook {
 public:
  // The drawing called `name`. The first time, `sketch(DisplayList&)` makes it.
  template <class Sketch>
  std::shared_ptr<const DisplayList> drawing(const std::string& name, Sketch sketch) {
    auto& kept = drawings_[name];
    if (!kept) {
      auto fresh = std::make_shared<DisplayList>();
      sketch(*fresh);
      kept = std::move(fresh);
    }
    return kept;
  }

 private:
  std::map<std::string, std::shared_ptr<const DisplayList>> drawings_;
};

struct View {
  Sketchbook& sketchbook;
  double blend = 1;    // how far the frame is from the previous tick (0) to the latest (1)
  double seconds = 0;  // for motion that is only decoration; it stops during a pause
  std::optional<Vec> pointer;
  std::optional<std::int64_t> best;  // the player's best earlier result at this game
  bool reduced_motion = false;       // no shake, flash or particles
  bool high_contrast = false;
};

}  // namespace broadside
