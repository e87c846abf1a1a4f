#include "shell/input/keys.h"

#include <array>

namespace broadside::shell {

std::string_view as_menu_key(std::string_view key) {
  constexpr std::array<std::array<std::string_view, 2>, 8> kSame{{{"Pad A", "Return"},
                                                                  {"Pad Start", "Return"},
                                                                  {"Space", "Return"},
                                                                  {"Pad B", "Escape"},
                                                                  {"Pad L", "PageUp"},
                                                                  {"Pad R", "PageDown"},
                                                                  {"Pad Y", "Home"},
                                                                  {"Pad X", "End"}}};
  for (const auto& same : kSame) {
    if (same[0] == key) return same[1];
  }
  return key.starts_with("Pad ") ? key.substr(4) : key;
}

Vec direction_of(std::string_view key) {
  const std::string_view arrow = as_menu_key(key);
  const auto axis = [&](std::string_view less, std::string_view more) {
    return (arrow == more ? 1.0 : 0.0) - (arrow == less ? 1.0 : 0.0);
  };
  return {axis("Left", "Right"), axis("Up", "Down")};
}

bool is_action_key(std::string_view key) {
  return key == "Space" || key == "Return" || key == "Pad A";
}

bool is_menu_key(std::string_view key) {
  return is_action_key(key) || key == "Tab" || direction_of(key) != Vec{};
}

}  // namespace broadside::shell
