// What a PNG's, JPEG's or GIF's header says of its size, without decoding it.
#pragma once

#include <optional>
#include <string_view>

#include "desktop/os/size.h"

namespace broadside::desktop {

// In pixels. Nothing if the header is broken.
std::optional<Size> png_size(std::string_view bytes);
std::optional<Size> jpeg_size(std::string_view bytes);
// The larger of its screen and its first frame, since the decoder goes by the frame.
std::optional<Size> gif_size(std::string_view bytes);

}  // namespace broadside::desktop
