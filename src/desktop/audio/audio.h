// Plays a theme's sounds through SDL. Without a sound card it stays silent.
#pragma once

#include <SDL.h>

#include <map>

#include "desktop/audio/mixer.h"
#include "shell/device.h"
#include "shell/theme/theme.h"

namespace broadside::desktop {

// Throws an Error that names the first of the player's own sounds that does not decode.
void check_sounds(const shell::Theme& theme);

class Audio {
 public:
  Audio() = default;
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;
  ~Audio();

  // Finding a sound card can be slow, so this waits until the first frame is up.
  void open();
  void use_theme(const shell::Theme& theme);
  void play(const shell::Sound& sound);

 private:
  SDL_AudioDeviceID device_ = 0;  // 0 if there is none
  Mixer mixer_;                   // SDL's thread uses it, so lock the device first
  std::map<std::string, shell::Theme::Part, std::less<>> files_;
  std::map<std::string, std::shared_ptr<const Clip>, std::less<>> clips_;
};

}  // namespace broadside::desktop
