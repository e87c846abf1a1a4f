// Sound, by SDL2_mixer. Without a sound card it stays silent.
#pragma once

#include <SDL_mixer.h>

#include <map>
#include <vector>

#include "desktop/os/owned.h"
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
  struct Sample {
    std::vector<Uint8> bytes;
    Owned<Mix_Chunk, Mix_FreeChunk> chunk;  // freed first, which stops it playing
  };

  bool is_open_ = false;
  std::map<std::string, shell::Theme::Part, std::less<>> files_;
  std::map<std::pair<std::string, int>, Sample> samples_;  // by name and semitones
};

}  // namespace broadside::desktop
