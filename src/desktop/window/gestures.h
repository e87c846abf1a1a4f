// From SDL's keyboard and gamepad events to the shell's gestures.
#pragma once

#include <SDL.h>

#include <array>
#include <map>
#include <vector>

#include "desktop/os/owned.h"
#include "shell/input/gesture.h"

namespace broadside::desktop {

shell::Gesture key_gesture(const SDL_KeyboardEvent& event);

// Gamepads may be plugged in and pulled out at any time. The left stick acts as the direction pad.
class Gamepads {
 public:
  // None for an event that is not a gamepad's.
  std::vector<shell::Gesture> gestures_for(const SDL_Event& event);
  bool has_any() const { return !open_.empty(); }

 private:
  std::vector<shell::Gesture> tilt(const SDL_ControllerAxisEvent& event);

  std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> open_;
  std::array<int, 2> tilts_{};  // -1, 0 or 1, across and down
};

}  // namespace broadside::desktop
