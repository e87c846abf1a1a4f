// A theme's images, decoded by SDL2_image, at whatever size they are wanted.
#pragma once

#include <string>

#include "desktop/paint/surface.h"
#include "shell/theme/theme.h"

namespace broadside::desktop {

// An SVG is drawn at that size, a PNG is scaled smoothly and a GIF without blur. Throws an Error
// that names the file if it does not decode.
Surface render_picture(const shell::Theme::Part& image, int width, int height);

// Throws the same for the first of the player's own images that does not decode, or that is
// over a limit of size or time.
void check_pictures(const shell::Theme& theme);

}  // namespace broadside::desktop
