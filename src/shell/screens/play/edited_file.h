// A level set or scene whose file is edited while it is being played.
#pragma once

#include <functional>

#include "shell/app.h"

namespace broadside::shell {

// Calls `play`, now or once the file has been read, with `setup` on what that file holds now. If it
// now has a fault, that is shown instead, and nothing changes.
void catch_up_with_file(App& app, const GameKind& kind, Setup setup,
                        std::function<void(Setup)> play);

}  // namespace broadside::shell
