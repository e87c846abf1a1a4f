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
    // "Pad B", "Pad Start", "Pad L" and so on. In a text box, Ctrl+A is "SelectAll".
    key_down,
    key_repeat,
    key_up,
    type,     // `text` is what was typed, by any layout or input method
    compose,  // `text` is what an input method has so far
    paste,    // `text` is the clipboard's
    // The mouse or, with `is_touch`, a finger. `at` is in the screen's units.
    point,
    press,
    release,
    scroll,     // by `at.y` units, down the list
    tilt,       // `at` is where a gamepad's left stick points, from -1 to 1 each way
    interrupt,  // the window lost the focus or was hidden, a touch was cancelled, or a right click
    unplug,     // a gamepad was pulled out
    back,       // the browser's, which leads out of a game where Escape would only pause it
    // From a screen reader or the page's own controls, for the target whose id is `text`.
    focus,
    choose,
    edit,  // `text` is all that the text box with the focus now holds
  };

  Kind kind = Kind::interrupt;
  std::string text;
  Vec at;
  bool is_touch = false;
  std::optional<double> seconds;  // when the pointer did it, by any steady clock
  // Which gamepad, or which finger. A finger has the lowest number, from 0, that no other one has.
  int source = 0;

  bool is_pointing() const {
    return kind == Kind::point || kind == Kind::press || kind == Kind::release;
  }
  bool is_keystroke() const { return kind == Kind::key_down || kind == Kind::key_repeat; }
  bool is_pad_button() const {
    return (kind == Kind::key_down || kind == Kind::key_up) && text.starts_with("Pad ");
  }
};

}  // namespace broadside::shell
