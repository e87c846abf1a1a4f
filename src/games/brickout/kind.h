// Brick Out: the classic, which also plays the level sets made for LBreakout.
#pragma once

#include "engine/game_kind.h"

namespace broadside::brickout {

GameKind kind();

}  // namespace broadside::brickout
