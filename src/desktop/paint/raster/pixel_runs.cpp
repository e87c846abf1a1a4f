#include "desktop/paint/raster/pixel_runs.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace broadside::desktop {
namespace {

constexpr int kGroup = 8;   // pixels to a byte of changes
constexpr int kBlock = 64;  // pixels to an entry of the index
constexpr int kLongRun = 32;

// For a byte of changes, how many runs have started by each of its pixels. Where a run ends cannot
// be predicted, so looking it up is several times quicker than a loop over the run.
constexpr auto kRunsStarted = [] {
  std::array<std::array<std::uint8_t, kGroup>, 256> table{};
  for (int changes = 0; changes < 256; ++changes) {
    int started = 0;
    for (int x = 0; x < kGroup; ++x) table[changes][x] = started += (changes >> x) & 1;
  }
  return table;
}();

// The changes of kLongRun pixels.
bool are_all_zero(const std::uint8_t* changes) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, changes, sizeof bits);
  return bits == 0;
}

bool is_group_of(const Pixel* pixels, Pixel colour) {
  Pixel differences = 0;
  for (int x = 0; x < kGroup; ++x) differences |= pixels[x] ^ colour;
  return differences == 0;
}

}  // namespace

bool PixelRuns::are_worthwhile(const Pixel* pixels, int count) {
  constexpr int kSampleStep = 5;
  int runs = 0;
  for (int x = 1; x < count; x += kSampleStep) runs += static_cast<int>(pixels[x] != pixels[x - 1]);
  return runs * kSampleStep < count * 2 / 3;
}

std::uint32_t PixelRuns::add(const Pixel* pixels, int count) {
  const auto place = static_cast<std::uint32_t>(changes_.size() * kGroup);
  colours_.push_back(pixels[0]);
  Pixel last = pixels[0];
  for (int first = 0; first < count; first += kBlock) {
    first_runs_.push_back(colours_.size() - 1);
    std::array<Pixel, kBlock> started;
    std::size_t runs = 0;
    std::uint64_t changes = 0;
    const int length = std::min(kBlock, count - first);
    for (int x = 0; x < length;) {
      const int end = std::min(x + kGroup, length);
      if (end - x == kGroup && is_group_of(pixels + first + x, last)) x = end;
      for (; x < end; ++x) {
        const Pixel pixel = pixels[first + x];
        const auto is_new = static_cast<std::uint64_t>(pixel != last);
        started[runs] = last = pixel;
        runs += is_new;
        changes |= is_new << x;
      }
    }
    colours_.insert(colours_.end(), started.begin(), started.begin() + runs);
    for (int x = 0; x < kBlock; x += kGroup) changes_.push_back(changes >> x);
  }
  return place;
}

void PixelRuns::shrink_to_fit() {
  colours_.shrink_to_fit();
  changes_.shrink_to_fit();
  first_runs_.shrink_to_fit();
}

void PixelRuns::copy(std::uint32_t place, int count, Pixel* __restrict to) const {
  const Pixel* run = &colours_[first_runs_[place / kBlock]];
  const std::uint8_t* changes = &changes_[std::size_t{place} / kBlock * (kBlock / kGroup)];
  int skipped = static_cast<int>(place % kBlock);
  for (; skipped >= kGroup; skipped -= kGroup) run += kRunsStarted[*changes++].back();

  const auto copy_part_of_group = [&](int first, int end) {
    for (int x = first; x < end; ++x) *to++ = run[kRunsStarted[*changes][x]];
  };
  copy_part_of_group(skipped, std::min(kGroup, skipped + count));
  run += kRunsStarted[*changes++].back();
  for (count -= kGroup - skipped; count >= kGroup; count -= kGroup, to += kGroup) {
    // A sky has runs that are long enough to be worth the test.
    for (; count >= kLongRun && are_all_zero(changes); count -= kLongRun, to += kLongRun) {
      const Pixel colour = *run;
#pragma GCC unroll 32
      for (int x = 0; x < kLongRun; ++x) to[x] = colour;
      changes += kLongRun / kGroup;
    }
    if (count < kGroup) break;
    const auto& started = kRunsStarted[*changes++];
#pragma GCC unroll 8
    for (int x = 0; x < kGroup; ++x) to[x] = run[started[x]];
    run += started.back();
  }
  copy_part_of_group(0, count);
}

std::size_t PixelRuns::bytes() const {
  return (colours_.size() + first_runs_.size()) * sizeof(Pixel) + changes_.size();
}

}  // namespace broadside::desktop
