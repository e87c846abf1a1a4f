// Telling a scene file from other text.
#pragma once

#include <string_view>

namespace broadside::pirates {

// Going by its start. A scene with a slip in it counts, so that its maker is told of that.
bool looks_like_scene(std::string_view bytes);

}  // namespace broadside::pirates
