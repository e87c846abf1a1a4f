// Playing and replaying without a window, flat out.
#pragma once

#include "desktop/command_line.h"
#include "shell/recording.h"
#include "shell/session.h"

namespace broadside::desktop {

// By the autoplayer, a bot, or nobody.
void play_headless(shell::Session session, const Command& command, Host& host);
void replay_headless(shell::Recording recording, const Command& command, Host& host);

}  // namespace broadside::desktop
