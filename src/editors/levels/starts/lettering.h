// Words in bricks.
#pragma once

#include <string>
#include <vector>

#include "editors/levels/level_page.h"
#include "shell/device.h"

namespace broadside::editors {

// Latin letters and digits are set in the editor's own capitals, up to twelve on a level. A letter
// of any other script fills a level by itself. None if `words` has nothing that shows.
std::vector<Level> levels_spelling(const std::string& words, Unicode& unicode,
                                   shell::Device& device);

}  // namespace broadside::editors
