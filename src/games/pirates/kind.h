// Ghost Pirates, as the shell knows it.
#pragma once

#include "core/assets.h"
#include "game/game_kind.h"

namespace broadside::pirates {

GameKind kind();
// The scenes that come with it.
Assets assets();

}  // namespace broadside::pirates
