// A gamepad's stick acts as its direction pad.
#pragma once

#include <array>
#include <vector>

#include "shell/input/gesture.h"

namespace broadside::shell {

class Stick {
 public:
  // The presses and releases that a move to `tilt` comes to.
  std::vector<Gesture> move_to(Vec tilt);

 private:
  std::array<int, 2> held_{};  // -1, 0 or 1, across and down
};

}  // namespace broadside::shell
