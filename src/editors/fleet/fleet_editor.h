// The fleet editor's main screen.
#pragma once

#include <memory>

#include "editors/common/work.h"

namespace broadside::editors {

std::unique_ptr<shell::Screen> fleet_editor_screen(shell::App& app, std::unique_ptr<Work> work);

}  // namespace broadside::editors
