// A choice that a mode offers before a game starts.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/strings.h"

namespace broadside {

// A flag on the command line, and a row in the launcher.
struct Option {
  std::string_view name;   // "difficulty" is --difficulty
  std::string_view label;  // in the launcher; empty if the game asks for it itself
  std::string_view help;
  std::vector<std::string> values;  // all that are allowed
  std::string_view fallback;        // for a new game
  // For an option added to a released mode: the value that plays as the mode did before. It is
  // stored by leaving the option out, so earlier recordings and links keep their meaning.
  std::string_view if_absent;
  bool shapes_content = false;  // a file is read anew when it changes
  // The value, if any, that the launcher picks on a tall screen. Levels then have other numbers.
  std::string_view on_tall_screen;
  // If set, it accepts values that are not in `values`.
  bool (*also_allows)(std::string_view value) = nullptr;
  bool is_remembered = true;  // as the player's choice for the next game

  bool allows(std::string_view value) const {
    return std::find(values.begin(), values.end(), value) != values.end() ||
           (also_allows != nullptr && also_allows(value));
  }
};

// A value as it is stored, from one as it is typed: "Very easy" and "VERY_EASY" are "very-easy".
inline std::string as_option_value(std::string_view typed) {
  std::string value = ascii_lowercase(typed);
  std::replace_if(
      value.begin(), value.end(), [](char c) { return c == ' ' || c == '_'; }, '-');
  return value;
}

}  // namespace broadside
