// Word Breaker: a brick-breaker whose wall is the player's own text.
#pragma once

#include "core/assets.h"
#include "game/game_kind.h"

namespace broadside::words {

GameKind kind();
// The texts and decks that come with it.
Assets assets();

}  // namespace broadside::words
