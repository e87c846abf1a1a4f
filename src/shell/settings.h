// The player's settings.
#pragma once

#include <array>
#include <functional>
#include <string>

#include "shell/journal.h"
#include "shell/theme.h"

namespace broadside::shell {

// What a key can be bound to.
enum class Control { left, right, up, down, action, pause };
inline constexpr std::array<std::string_view, 6> kControlNames{"left", "right",  "up",
                                                               "down", "action", "pause"};

inline constexpr double kSlowestSpeed = 0.25;
inline constexpr double kFastestSpeed = 4;

struct Settings {
  int volume = 70;  // percent
  bool fullscreen = false;
  double speed = 1;
  std::string theme{kDefaultTheme};
  bool reduced_motion = false;
  bool high_contrast = false;
  // By Control. Keys are named by their place on a US keyboard, whatever the layout.
  std::array<std::string, kControlNames.size()> keys{"Left", "Right", "Up", "Down", "Space", "P"};

  void fields(Fields& file);
};

// The defaults if there is no file. A damaged one is kept aside and reported.
Settings load_settings(const Home& home);

// Applies `change` to what the file holds now, so that another running copy's changes stay. A
// failure is reported, and a file that could not be read is never written over.
void store_settings(const Home& home, const std::function<void(Settings&)>& change);

}  // namespace broadside::shell
