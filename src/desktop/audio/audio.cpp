#include "desktop/audio/audio.h"

#include "desktop/sdl_stream.h"

namespace broadside::desktop {
namespace {

constexpr int kRate = 44'100;
constexpr int kBufferFrames = 1024;  // 23 ms
constexpr int kMaxSeconds = 60;

Clip decode_sound(const shell::Theme::Part& wav) {
  SDL_AudioSpec spec{};
  Uint8* data = nullptr;
  Uint32 size = 0;
  SDL_LoadWAV_RW(stream_of(wav.bytes).get(), 0, &spec, &data, &size);
  const Owned<Uint8, SDL_FreeWAV> samples(data);
  const Uint8 channels = spec.channels == 1 ? 1 : 2;
  SDL_AudioCVT conversion{};
  // Resampling from an absurd rate would take gigabytes.
  if (!samples || spec.freq < 4000 || spec.freq > 192'000 ||
      SDL_BuildAudioCVT(&conversion, spec.format, spec.channels, spec.freq, AUDIO_S16SYS, channels,
                        kRate) < 0) {
    throw Error("{}: it is not a readable WAV sound of 4 to 192 kHz; save it again", wav.file_name);
  }
  // So would 8 MiB at a low rate, which lasts half an hour.
  const Uint32 frames = size / (spec.channels * SDL_AUDIO_BITSIZE(spec.format) / 8);
  if (static_cast<int>(frames) > kMaxSeconds * spec.freq) {
    throw Error("{}: it is over the limit of {} seconds; cut it shorter", wav.file_name,
                kMaxSeconds);
  }
  std::vector<std::int16_t> room(std::size_t{size} * conversion.len_mult / 2 + 1);
  conversion.buf = reinterpret_cast<Uint8*>(room.data());
  conversion.len = static_cast<int>(size);
  std::copy_n(data, size, conversion.buf);
  SDL_ConvertAudio(&conversion);
  return {{room.begin(), room.begin() + conversion.len_cvt / 2}, channels};
}

void fill_from_mixer(void* mixer, Uint8* bytes, int count) {
  static_cast<Mixer*>(mixer)->mix(
      {reinterpret_cast<std::int16_t*>(bytes), count / sizeof(std::int16_t)});
}

}  // namespace

void check_sounds(const shell::Theme& theme) {
  for (const auto& sound : theme.sounds) {
    if (sound.second.is_users()) decode_sound(sound.second);
  }
}

Audio::~Audio() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Audio::open() {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  const SDL_AudioSpec wanted{.freq = kRate,
                             .format = AUDIO_S16SYS,
                             .channels = 2,
                             .samples = kBufferFrames,
                             .callback = fill_from_mixer,
                             .userdata = &mixer_};
  // SDL converts to whatever the card takes.
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

void Audio::use_theme(const shell::Theme& theme) {
  clips_.clear();
  files_ = theme.sounds;
}

void Audio::play(const shell::Sound& sound) {
  if (device_ == 0) return;
  std::shared_ptr<const Clip>& clip = clips_[sound.name];
  if (!clip) clip = std::make_shared<const Clip>(decode_sound(files_.at(sound.name)));
  SDL_LockAudioDevice(device_);
  mixer_.start(clip, sound);
  SDL_UnlockAudioDevice(device_);
}

}  // namespace broadside::desktop
