// Adds up the sounds that are playing, each at its own pitch, place and volume.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "shell/device.h"

namespace broadside::desktop {

// A decoded sound, at the mixer's rate.
struct Clip {
  std::vector<std::int16_t> samples;  // interleaved
  std::size_t channels = 1;           // or 2
};

// Not SDL2_mixer: that cannot change pitch, and the music libraries that it links take 1.5 MB.
class Mixer {
 public:
  static constexpr std::size_t kMaxVoices = 24;

  // Does nothing while every voice is taken.
  void start(std::shared_ptr<const Clip> clip, const shell::Sound& sound);
  // Fills `stereo` with the next samples, left then right.
  void mix(std::span<std::int16_t> stereo);

 private:
  struct Voice {
    std::shared_ptr<const Clip> clip;
    double step = 1;  // frames of the clip for each that is played
    double left_gain = 1;
    double right_gain = 1;
    double at = 0;  // in frames of the clip

    // Returns whether there is more to come.
    bool add_to(std::span<double> stereo);
  };

  std::vector<Voice> voices_;
  std::vector<double> sums_;
};

}  // namespace broadside::desktop
