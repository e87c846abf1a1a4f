#include "games/all_games.h"

#include "games/brickout/kind.h"
#include "games/pirates/kind.h"
#include "games/words/kind.h"

namespace broadside {

Games all_games() {
  return {words::kind(), brickout::kind(), pirates::kind()};
}

const GameKind* find_game(const Games& games, std::string_view name) {
  for (const GameKind& kind : games) {
    if (kind.name == name) return &kind;
  }
  return nullptr;
}

}  // namespace broadside
