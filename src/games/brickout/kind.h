// Brick Out: the classic, which also plays the level sets made for LBreakout.
#pragma once

#include "core/assets.h"
#include "game/game_kind.h"

namespace broadside::brickout {

GameKind kind();
// The campaign that comes with it.
Assets assets();

}  // namespace broadside::brickout
