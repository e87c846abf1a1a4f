// What scores and progress are kept for: a game, its rules and its content.
#pragma once

#include <string>

#include "game/game_kind.h"

namespace broadside {

struct ContentKey {
  std::string game;
  std::string mode;
  std::string digest;

  static ContentKey of(const GameKind& kind, const Setup& setup);
  // An entry of either file starts with these, and with the format.
  void fields(Fields& entry);
  bool operator==(const ContentKey&) const = default;
};

}  // namespace broadside
