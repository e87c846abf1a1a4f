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
  // Lists the format too: an entry in the scores or the progress starts with all four.
  void fields(Fields& entry);
  bool operator==(const ContentKey&) const = default;
};

}  // namespace broadside
