// What drawing may know beyond a game's own state.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "draw/display_list.h"
#include "draw/dress.h"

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

// What the player is playing with, so that hints can be given in its words.
struct Hand {
  enum class Device { keys, touch, pad };  // a mouse goes with the keys

  Device device = Device::keys;
  // As they are printed on the keys.
  std::string action = "Space";
  std::string left = "Left";
  std::string right = "Right";
  int players = 1;  // the shell itself tells two their controls

  std::string pick(std::string by_keys, std::string by_touch, std::string by_pad) const {
    if (device == Device::keys) return by_keys;
    return device == Device::touch ? std::move(by_touch) : std::move(by_pad);
  }
};

// How the field stands on the screen. Sizes are in the field's units.
struct Framing {
  Rect visible = kField;     // scenery fills all this
  double smallest_type = 0;  // that can be read
  double fingertip = 0;      // how far from its aim a touch may land; 0 for a mouse
  // It is large enough for a line of text and buttons of its own, if the game has one.
  bool holds_controls = true;
};

struct View {
  DrawingCache& drawings;
  double blend = 1;    // how far the frame is from the previous tick (0) to the latest (1)
  double seconds = 0;  // for motion that is only decoration; it stops during a pause
  std::optional<Vec> pointer;
  bool reduced_motion = false;  // no shake, flash or particles
  bool high_contrast = false;
  Framing framing;
  Hand hand;
  bool has_chosen_theme = false;  // its background then shows, in place of a game's own scenery
  Dress dress;
};

}  // namespace broadside
