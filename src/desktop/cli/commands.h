// Carries out a command line.
#pragma once

#include "editors/common/editor_kind.h"
#include "game/game_kind.h"

namespace broadside::desktop {

// The exit status: 0 on success, 1 for bad input or a failed verification, 2 for bad usage.
int run(const Games& games, int argc, const char* const* argv,
        const editors::Editors& editors = {});

}  // namespace broadside::desktop
