// The top screen as page/outline/ mirrors it. `Outline` in page/core.d.ts gives the keys.
#pragma once

#include <string>

#include "shell/app.h"

namespace broadside::web {

// As text, so that the page can tell by one comparison that nothing has changed.
std::string outline_json(const shell::App& app);

}  // namespace broadside::web
