// The level editor's own ways to a new level.
#pragma once

#include "editors/common/editor_kind.h"

namespace broadside::editors {

// Asks for the word, and shows it in bricks as it is typed.
void start_from_word(shell::App& app, const UsePages& use);
// False unless the file begins as a PNG, JPEG or GIF does.
bool start_from_picture(shell::App& app, const File& file, UsePages use);

}  // namespace broadside::editors
