#include "desktop/audio/mixer.h"

#include <algorithm>
#include <cmath>

namespace broadside::desktop {

void Mixer::start(std::shared_ptr<const Clip> clip, const shell::Sound& sound) {
  if (voices_.size() == kMaxVoices) return;
  voices_.push_back({.clip = std::move(clip),
                     .step = std::exp2(sound.semitones / 12.0),
                     .left_gain = sound.volume * std::min(1.0, 1 - sound.pan),
                     .right_gain = sound.volume * std::min(1.0, 1 + sound.pan)});
}

void Mixer::mix(std::span<std::int16_t> stereo) {
  sums_.assign(stereo.size(), 0);
  for (auto voice = voices_.begin(); voice != voices_.end();) {
    voice = voice->add_to(sums_) ? voice + 1 : voices_.erase(voice);
  }
  std::transform(sums_.begin(), sums_.end(), stereo.begin(), [](double sum) {
    return static_cast<std::int16_t>(std::clamp<double>(sum, INT16_MIN, INT16_MAX));
  });
}

bool Mixer::Voice::add_to(std::span<double> stereo) {
  const std::vector<std::int16_t>& samples = clip->samples;
  const std::size_t channels = clip->channels;
  for (std::size_t out = 0; out + 1 < stereo.size(); out += 2, at += step) {
    const std::size_t left = static_cast<std::size_t>(at) * channels;
    const std::size_t right = left + channels - 1;
    if (right + channels >= samples.size()) return false;
    const double share = at - std::floor(at);
    const auto level = [&](std::size_t before) {
      return samples[before] + share * (samples[before + channels] - samples[before]);
    };
    stereo[out] += left_gain * level(left);
    stereo[out + 1] += right_gain * level(right);
  }
  return true;
}

}  // namespace broadside::desktop
