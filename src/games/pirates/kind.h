// Ghost Pirates, as the shell knows it.
#pragma once

#include "game/game_kind.h"

namespace broadside::pirates {

GameKind kind();

}  // namespace broadside::pirates
