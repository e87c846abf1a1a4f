// Pixels for the level editor to turn into bricks.
#pragma once

#include <string>

#include "shell/device.h"

namespace broadside::desktop {

// Of a PNG, JPEG or GIF. Throws an Error that names the file if it is over the limit.
shell::PictureResult read_small_picture(const File& file);
// In bold white on black.
shell::SmallPicture paint_letter(const std::string& letter);

}  // namespace broadside::desktop
