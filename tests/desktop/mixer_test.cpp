// Adding up sounds.
#include "desktop/audio/mixer.h"

#include <gtest/gtest.h>

namespace broadside::desktop {
namespace {

using Samples = std::vector<std::int16_t>;

std::shared_ptr<const Clip> clip_of(Samples samples, std::size_t channels = 1) {
  return std::make_shared<const Clip>(Clip{std::move(samples), channels});
}

Samples next_frames(Mixer& mixer, std::size_t count) {
  Samples stereo(2 * count, 99);
  mixer.mix(stereo);
  return stereo;
}

TEST(Mixer, ASoundGoesOnFromOneBufferToTheNextAndThenIsSilent) {
  Mixer mixer;
  mixer.start(clip_of({10, 20, 30, 0}), {});
  mixer.start(clip_of({}), {});
  EXPECT_EQ(next_frames(mixer, 2), (Samples{10, 10, 20, 20}));
  EXPECT_EQ(next_frames(mixer, 3), (Samples{30, 30, 0, 0, 0, 0}));
}

TEST(Mixer, AnOctaveDoublesOrHalvesTheSpeed) {
  Mixer mixer;
  const auto clip = clip_of({0, 100, 10, 200, 20, 300, 30, 400}, 2);
  mixer.start(clip, {.semitones = 12});
  EXPECT_EQ(next_frames(mixer, 3), (Samples{0, 100, 20, 300, 0, 0}));
  mixer.start(clip, {.semitones = -12});
  EXPECT_EQ(next_frames(mixer, 3), (Samples{0, 100, 5, 150, 10, 200}));
}

TEST(Mixer, PanningQuietensTheFarSideOnly) {
  Mixer mixer;
  mixer.start(clip_of({800, 0}), {.pan = 0.75, .volume = 0.5});
  EXPECT_EQ(next_frames(mixer, 1), (Samples{100, 400}));
}

TEST(Mixer, VoicesAreLimitedAndTheirSumNeverWrapsRound) {
  Mixer mixer;
  for (std::size_t count = 0; count < Mixer::kMaxVoices + 5; ++count) {
    mixer.start(clip_of({1, 1, 9000, -9000, 0, 0}, 2), {});
  }
  EXPECT_EQ(next_frames(mixer, 2),
            (Samples{Mixer::kMaxVoices, Mixer::kMaxVoices, INT16_MAX, INT16_MIN}));
}

}  // namespace
}  // namespace broadside::desktop
