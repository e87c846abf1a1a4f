// What the player does, in terms that every front end can supply.
#pragma once

#include <optional>
#include <string>

#include "core/geometry.h"

namespace broadside::shell {

struct Gesture {
  enum class Kind {
    // `text` names the key by its place on a US keyboard: "A", "Left", "Space", "Return",
    // "Escape", "Tab", "Backspace", "PageUp", "F11". A gamepad's are "Pad Left", "Pad A",
    // "Pad B", "Pad Start", "Pad L" and so on.
    key_down,
    key_repeat,
    key_up,
    type,   // `text` is what was typed, by any layout or input method
    paste,  // `text` is the clipboard's
    // The mouse or, with `is_touch`, a finger; `at` may be beside the field.
    point,
    press,
    release,
    scroll,     // `at.y` is -1 for up and 1 for down
    tilt,       // `at` is where a gamepad's left stick points, from -1 to 1 each way
    interrupt,  // the window lost the focus or was hidden, or a gamepad was pulled out
  };

  Kind kind = Kind::interrupt;
  std::string text;
  Vec at;
  bool is_touch = false;
  std::optional<double> seconds;  // when a press came, by any steady clock

  bool is_keystroke() const { return kind == Kind::key_down || kind == Kind::key_repeat; }
};

}  // namespace broadside::shell
