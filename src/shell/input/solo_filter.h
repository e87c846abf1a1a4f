// A menu, or a game for one, hears one finger, and all the gamepads as if they were one.
#pragma once

#include <map>
#include <set>
#include <string>

#include "shell/input/gesture.h"

namespace broadside::shell {

class SoloFilter {
 public:
  // Call it for every gesture. False for one that only a game for two has a use for.
  bool lets_through(const Gesture& gesture) {
    if (gesture.is_touch) return gesture.source == 0;
    // A button may be let go of while another window has the gamepads.
    if (gesture.kind == Gesture::Kind::interrupt) holders_.clear();
    if (!gesture.is_pad_button()) return true;
    std::set<int>& pads = holders_[gesture.text];
    pads.erase(gesture.source);
    const bool is_alone = pads.empty();
    if (gesture.kind == Gesture::Kind::key_down) pads.insert(gesture.source);
    return is_alone;
  }

 private:
  std::map<std::string, std::set<int>> holders_;  // the gamepads on which each button is down
};

}  // namespace broadside::shell
