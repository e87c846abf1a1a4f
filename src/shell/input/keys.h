// What keys and gamepad buttons mean outside play, by the names that gestures give them.
#pragma once

#include <string_view>

#include "core/geometry.h"

namespace broadside::shell {

// The key that does the same in a menu: "Return" for "Pad A" or "Space", and "Left" for "Pad Left".
std::string_view as_menu_key(std::string_view key);
// One step along an axis for an arrow or the direction pad, and none for any other key.
Vec direction_of(std::string_view key);
// Whether it acts on what has the focus. Pad Start does so only in a plain menu, and is left out.
bool is_action_key(std::string_view key);
// Whether menus need `key`, whatever it is bound to in play.
bool is_menu_key(std::string_view key);

}  // namespace broadside::shell
