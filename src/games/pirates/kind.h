// Ghost Pirates, as the shell knows it.
#pragma once

#include "engine/game_kind.h"

namespace broadside::pirates {

GameKind kind();

}  // namespace broadside::pirates
