#include "desktop/window/gestures.h"

namespace broadside::desktop {
namespace {

using Kind = shell::Gesture::Kind;

// A stick must come back further than it went out, or it would chatter at the threshold.
constexpr int kTiltOn = 14'000;
constexpr int kTiltOff = 10'000;

const char* key_name(const SDL_Keysym& key) {
  const bool types_digits = (key.mod & KMOD_NUM) != 0;
  switch (key.scancode) {
    case SDL_SCANCODE_RETURN:
      return (key.mod & KMOD_ALT) != 0 ? "F11" : "Return";
    case SDL_SCANCODE_KP_ENTER:
      return "Return";
    case SDL_SCANCODE_KP_4:
      return "Left";
    case SDL_SCANCODE_KP_6:
      return "Right";
    case SDL_SCANCODE_KP_8:
      return types_digits ? "Keypad 8" : "Up";
    case SDL_SCANCODE_KP_2:
      return types_digits ? "Keypad 2" : "Down";
    default:
      return SDL_GetScancodeName(key.scancode);
  }
}

std::string button_name(int button) {
  // By SDL_GameControllerButton.
  constexpr std::array<std::string_view, 15> kNames{"A",     "B",     "X",    "Y",    "Back",
                                                    "Guide", "Start", "L3",   "R3",   "L",
                                                    "R",     "Up",    "Down", "Left", "Right"};
  return "Pad " +
         (button < std::ssize(kNames) ? std::string(kNames[button]) : std::to_string(button));
}

}  // namespace

shell::Gesture key_gesture(const SDL_KeyboardEvent& event) {
  const Kind down = event.repeat != 0 ? Kind::key_repeat : Kind::key_down;
  return {event.type == SDL_KEYUP ? Kind::key_up : down, key_name(event.keysym)};
}

std::vector<shell::Gesture> Gamepads::gestures_for(const SDL_Event& event) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
      open_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
          SDL_GameControllerOpen(event.cdevice.which));
      return {};
    case SDL_CONTROLLERDEVICEREMOVED:
      open_.erase(event.cdevice.which);
      tilts_ = {};
      return {{Kind::interrupt}};
    case SDL_CONTROLLERBUTTONDOWN:
      return {{Kind::key_down, button_name(event.cbutton.button)}};
    case SDL_CONTROLLERBUTTONUP:
      return {{Kind::key_up, button_name(event.cbutton.button)}};
    case SDL_CONTROLLERAXISMOTION:
      return tilt(event.caxis);
    default:
      return {};
  }
}

std::vector<shell::Gesture> Gamepads::tilt(const SDL_ControllerAxisEvent& event) {
  if (event.axis > SDL_CONTROLLER_AXIS_LEFTY) return {};
  int& held = tilts_[event.axis];
  const int way = event.value < 0 ? -1 : 1;
  const int now = std::abs(event.value) > (way == held ? kTiltOff : kTiltOn) ? way : 0;
  if (now == held) return {};
  const auto name = [&](int direction) {
    const int less = event.axis == SDL_CONTROLLER_AXIS_LEFTX ? SDL_CONTROLLER_BUTTON_DPAD_LEFT
                                                             : SDL_CONTROLLER_BUTTON_DPAD_UP;
    return button_name(direction < 0 ? less : less + 1);
  };
  std::vector<shell::Gesture> gestures;
  if (held != 0) gestures.push_back({Kind::key_up, name(held)});
  if (now != 0) gestures.push_back({Kind::key_down, name(now)});
  held = now;
  return gestures;
}

}  // namespace broadside::desktop
