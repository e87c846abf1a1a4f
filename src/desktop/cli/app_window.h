// The app in its window, as a command asks for it. The window opens only when it is first needed,
// so that bad input is refused before that.
#pragma once

#include <optional>

#include "desktop/cli/arguments/command.h"
#include "desktop/os/disk.h"
#include "desktop/window/desktop.h"

namespace broadside::desktop {

class AppWindow {
 public:
  // All four must outlive it.
  AppWindow(const Games& games, const editors::Editors& editors, const Command& command, Disk& disk)
      : games_(games), editors_(editors), command_(command), disk_(disk) {}

  // Opens the window, if it is not open yet.
  shell::App& app();
  void run_frame();
  // Until the player quits or --ticks have passed. Then it takes the screenshot and prints the
  // summary.
  void run();

 private:
  const Games& games_;
  const editors::Editors& editors_;
  const Command& command_;
  Disk& disk_;
  std::optional<Desktop> desktop_;
  std::optional<shell::App> app_;
};

}  // namespace broadside::desktop
