// --record, --screenshot and --html replace only a file of their own kind.
#pragma once

#include "desktop/cli/arguments/command.h"
#include "desktop/os/disk.h"

namespace broadside::desktop {

// Each throws an Error if the command's file must not, or cannot, be written.
void check_record_target(const Command& command, const Games& games, Disk& disk);
void check_screenshot_target(const Command& command, Disk& disk);
void check_html_target(const Command& command, Disk& disk);

}  // namespace broadside::desktop
