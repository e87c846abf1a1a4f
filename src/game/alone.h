// Playing one level of a voyage by itself.
#pragma once

#include "game/game_kind.h"

namespace broadside {

// Only a voyage's chart and the command line set it, so it has no row in the launcher and is not
// remembered.
inline Option alone_option() {
  return {.name = kAloneOption,
          .help = "End the game with its first level",
          .values = {"on", "off"},
          .fallback = "off",
          .if_absent = "off",
          .is_remembered = false};
}

inline bool is_played_alone(const Setup& setup) {
  const auto given = setup.options.find(kAloneOption);
  return given != setup.options.end() && given->second == "on";
}

}  // namespace broadside
