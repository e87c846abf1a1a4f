// Playing and replaying without a window, flat out.
#pragma once

#include "desktop/cli/command_line.h"
#include "replay/recording.h"
#include "replay/session.h"

namespace broadside::desktop {

// By the autoplayer, a bot, or nobody.
void play_headless(Session session, const Command& command, Host& host);
void replay_headless(Recording recording, const Command& command, Host& host);

}  // namespace broadside::desktop
