// What scores and progress are kept for: a game, its rules and its content.
#pragma once

#include <string>

#include "engine/game_kind.h"

namespace broadside::shell {

struct Course {
  std::string game;
  std::string rules;
  std::string digest;

  static Course of(const GameKind& kind, const Setup& setup);
  // An entry of either file starts with these, and with the format.
  void fields(Fields& entry);
  bool operator==(const Course&) const = default;
};

}  // namespace broadside::shell
