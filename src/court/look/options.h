// The options that both brick games offer for arcade play.
#pragma once

#include "game/game_kind.h"

namespace broadside::court {

Option help_option();     // --last-brick-help
Option players_option();  // --players

}  // namespace broadside::court
