#include "desktop/audio/audio.h"

#include <SDL.h>

#include <cmath>
#include "desktop/sdl_stream.h"

namespace broadside::desktop {
namespace {

constexpr int kRate = 44'100;
constexpr int kBufferFrames = 1024;  // 23 ms
constexpr int kVoices = 24;
constexpr int kMaxSeconds = 60;

// In the mixer's format. The mixer cannot change pitch, so the file's rate is misstated instead.
std::vector<Uint8> decode_sound(const File& file, int semitones) {
  SDL_AudioSpec spec{};
  Uint8* data = nullptr;
  Uint32 size = 0;
  SDL_LoadWAV_RW(stream_of(file.bytes).get(), 0, &spec, &data, &size);
  const Owned<Uint8, SDL_FreeWAV> samples(data);
  const auto rate = static_cast<int>(spec.freq * std::exp2(semitones / 12.0));
  SDL_AudioCVT conversion{};
  // Resampling from an absurd rate would take gigabytes.
  if (!samples || spec.freq < 4000 || spec.freq > 192'000 ||
      SDL_BuildAudioCVT(&conversion, spec.format, spec.channels, rate, AUDIO_S16SYS, 2, kRate) <
          0) {
    throw Error("{}: it is not a readable WAV sound of 4 to 192 kHz; save it again", file.name);
  }
  // So would 8 MiB at a low rate, which lasts half an hour.
  const Uint32 frames = size / (spec.channels * SDL_AUDIO_BITSIZE(spec.format) / 8);
  if (static_cast<int>(frames) > kMaxSeconds * spec.freq) {
    throw Error("{}: it is over the limit of {} seconds; cut it shorter", file.name, kMaxSeconds);
  }
  std::vector<Uint8> bytes(data, data + size);
  bytes.resize(std::size_t{size} * conversion.len_mult + 1);
  conversion.buf = bytes.data();
  conversion.len = static_cast<int>(size);
  SDL_ConvertAudio(&conversion);
  return {bytes.begin(), bytes.begin() + conversion.len_cvt};
}

}  // namespace

void check_sounds(const shell::Theme& theme) {
  for (const auto& sound : theme.sounds) {
    if (sound.second.is_users) decode_sound(sound.second.file, 0);
  }
}

Audio::~Audio() {
  samples_.clear();
  if (is_open_) Mix_CloseAudio();
}

void Audio::open() {
  is_open_ = Mix_OpenAudioDevice(kRate, AUDIO_S16SYS, 2, kBufferFrames, nullptr, 0) == 0;
  if (is_open_) Mix_AllocateChannels(kVoices);
}

void Audio::use_theme(const shell::Theme& theme) {
  samples_.clear();
  files_ = theme.sounds;
}

void Audio::play(const shell::Sound& sound) {
  const int voice = is_open_ ? Mix_GroupAvailable(-1) : -1;
  if (voice < 0) return;
  Sample& sample = samples_[{sound.name, sound.semitones}];
  if (!sample.chunk) {
    sample.bytes = decode_sound(files_.at(sound.name).file, sound.semitones);
    sample.chunk.reset(
        Mix_QuickLoad_RAW(sample.bytes.data(), static_cast<Uint32>(sample.bytes.size())));
  }
  const auto side = [](double toward) {
    return static_cast<Uint8>(255 * std::min(1.0, 1 + toward));
  };
  Mix_SetPanning(voice, side(-sound.pan), side(sound.pan));
  Mix_Volume(voice, static_cast<int>(sound.volume * MIX_MAX_VOLUME));
  Mix_PlayChannel(voice, sample.chunk.get(), 0);
}

}  // namespace broadside::desktop
