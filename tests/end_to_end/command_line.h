// Running the real program with no display to open a window on.
#pragma once

#include <cstdlib>

#include "end_to_end/process.h"

namespace broadside {

class CommandLineTest : public testing::Test {
 protected:
  CommandLineTest() {
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"}) {
      unsetenv(variable);
    }
  }

  Scratch scratch;
  std::string text = scratch.write("заметки/notes.txt", "Oh, say\r\nWhat so\r\n");
  std::string recording = scratch.path("game.broadside");
};

}  // namespace broadside
