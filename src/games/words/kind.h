// Word Breaker: a brick-breaker whose wall is the player's own text.
#pragma once

#include "engine/game_kind.h"

namespace broadside::words {

GameKind kind();

}  // namespace broadside::words
