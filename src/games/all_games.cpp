#include "games/all_games.h"

#include "games/brickout/kind.h"
#include "games/pirates/kind.h"
#include "games/words/kind.h"

namespace broadside {

Games all_games() {
  return {words::kind(), brickout::kind(), pirates::kind()};
}

}  // namespace broadside
