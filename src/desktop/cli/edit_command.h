// What `broadside edit` opens.
#pragma once

#include "desktop/cli/arguments/command.h"
#include "desktop/os/disk.h"
#include "editors/common/draft.h"

namespace broadside::desktop {

// Of the file or the catalog's entry that the command names, or else a blank one that Save will
// write there. Throws an Error for a file that cannot be read.
editors::Draft draft_to_edit(const Command& command, Disk& disk);

}  // namespace broadside::desktop
