// Telling a scene file from other text.
#pragma once

#include <string_view>

namespace broadside::pirates {

// Judges by the first bytes. A scene with a syntax error counts, so that the error is reported.
bool looks_like_scene(std::string_view bytes);

}  // namespace broadside::pirates
