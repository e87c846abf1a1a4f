// From SDL's keyboard, gamepad and touch events to the shell's gestures.
#pragma once

#include <SDL.h>

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "desktop/os/owned.h"
#include "shell/input/gesture.h"

namespace broadside::desktop {

shell::Gesture key_gesture(const SDL_KeyboardEvent& event);
// The name that gestures use for a key or button, given in any letter case; nothing if unknown.
std::optional<std::string> key_called(const std::string& name);

// What the layout in use prints on the key that gestures call `name`.
std::string printed_name(const std::string& name);

// Gamepads may be plugged in and pulled out at any time.
class Gamepads {
 public:
  // None for an event that is not a gamepad's.
  std::vector<shell::Gesture> gestures_for(const SDL_Event& event);

 private:
  std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> open_;
  std::map<SDL_JoystickID, Vec> tilts_;
};

// Numbers the fingers on a touch screen as gestures do.
class Fingers {
 public:
  // Nothing for a finger that was not seen to land.
  std::optional<int> number_of(const SDL_TouchFingerEvent& event);

 private:
  std::vector<std::optional<SDL_FingerID>> down_;  // by number
};

}  // namespace broadside::desktop
