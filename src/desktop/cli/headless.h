// Playing and replaying without a window, as fast as possible.
#pragma once

#include "desktop/cli/arguments/command.h"
#include "replay/recording.h"
#include "replay/session.h"

namespace broadside::desktop {

// The input comes from the autoplayer or a bot. With neither, no key is ever pressed.
void play_headless(Session session, const Command& command, Host& host);
void replay_headless(Recording recording, const Command& command, Host& host);

}  // namespace broadside::desktop
