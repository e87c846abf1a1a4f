#include "desktop/window/gestures.h"

#include <algorithm>
#include <map>

#include "core/text/strings.h"

namespace broadside::desktop {
namespace {

using Kind = shell::Gesture::Kind;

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

std::optional<std::string> key_called(const std::string& name) {
  // SDL has more buttons than these names, and calls them by their numbers.
  for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button) {
    if (ascii_lowercase(button_name(button)) == ascii_lowercase(name)) return button_name(button);
  }
  const SDL_Scancode code = SDL_GetScancodeFromName(name.c_str());
  if (code == SDL_SCANCODE_UNKNOWN) return std::nullopt;
  return SDL_GetScancodeName(code);
}

std::string printed_name(const std::string& name) {
  // Every frame asks, and SDL compares the name with each that it knows.
  static std::map<std::string, SDL_Scancode> codes;
  const auto [code, is_new] = codes.try_emplace(name);
  if (is_new) code->second = SDL_GetScancodeFromName(name.c_str());
  const std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(code->second));
  return printed.empty() ? name : printed;
}

std::vector<shell::Gesture> Gamepads::gestures_for(const SDL_Event& event) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
      open_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
          SDL_GameControllerOpen(event.cdevice.which));
      return {};
    case SDL_CONTROLLERDEVICEREMOVED:
      open_.erase(event.cdevice.which);
      tilts_.erase(event.cdevice.which);
      return {{.kind = Kind::unplug, .source = event.cdevice.which}};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      return {{.kind = event.type == SDL_CONTROLLERBUTTONUP ? Kind::key_up : Kind::key_down,
               .text = button_name(event.cbutton.button),
               .source = event.cbutton.which}};
    case SDL_CONTROLLERAXISMOTION: {
      if (event.caxis.axis > SDL_CONTROLLER_AXIS_LEFTY) return {};
      Vec& tilt = tilts_[event.caxis.which];
      (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX ? tilt.x : tilt.y) =
          1.0 * event.caxis.value / SDL_JOYSTICK_AXIS_MAX;
      return {{.kind = Kind::tilt, .at = tilt, .source = event.caxis.which}};
    }
    default:
      return {};
  }
}

std::optional<int> Fingers::number_of(const SDL_TouchFingerEvent& event) {
  auto place = std::find(down_.begin(), down_.end(), event.fingerId);
  if (place == down_.end()) {
    if (event.type != SDL_FINGERDOWN) return std::nullopt;
    place = std::find(down_.begin(), down_.end(), std::nullopt);
    if (place == down_.end()) place = down_.emplace(place);
  }
  *place = event.type == SDL_FINGERUP ? std::nullopt : std::optional(event.fingerId);
  return static_cast<int>(place - down_.begin());
}

}  // namespace broadside::desktop
