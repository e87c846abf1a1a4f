#include "desktop/paint/run_length_image.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "desktop/paint/pixels.h"

namespace broadside::desktop {
namespace {

constexpr int kBlockWidth = 64;
// Runs are written this many pixels at a time, so that most take no loop. The next run overwrites
// the excess.
constexpr int kBurst = 16;

}  // namespace

RunLengthImage::RunLengthImage(const Surface& argb)
    : width_(width_of(argb)), height_(height_of(argb)) {
  cairo_surface_flush(argb.get());
  for (int y = 0; y < height_; ++y) {
    const std::uint32_t* row = row_of(argb.get(), y);
    for (int x = 0; x < width_; x += kBlockWidth) {
      add_block(row + x, std::min(kBlockWidth, width_ - x));
    }
    const std::uint32_t* first = std::find_if(row, row + width_, is_opaque);
    const std::uint32_t* end =
        std::find_if_not(first, row + width_, [](std::uint32_t pixel) { return is_opaque(pixel); });
    opaque_parts_.push_back({static_cast<int>(first - row), static_cast<int>(end - row)});
  }
  first_runs_.shrink_to_fit();
  colours_.shrink_to_fit();
  lengths_.shrink_to_fit();
}

void RunLengthImage::add_block(const std::uint32_t* pixels, int count) {
  // Without a branch, since where a run ends cannot be predicted.
  std::array<std::uint8_t, kBlockWidth + 1> starts{};
  int runs = 1;
  for (int x = 1; x < count; ++x) {
    starts[runs] = x;
    runs += static_cast<int>(pixels[x] != pixels[x - 1]);
  }
  starts[runs] = count;

  first_runs_.push_back(colours_.size());
  for (int run = 0; run < runs; ++run) {
    colours_.push_back(pixels[starts[run]]);
    lengths_.push_back(starts[run + 1] - starts[run]);
  }
}

void RunLengthImage::unpack(std::size_t run, int count, std::uint32_t* pixels) const {
  const std::uint32_t* colours = &colours_[run];
  const std::uint8_t* lengths = &lengths_[run];
  for (const std::uint32_t* end = pixels + count; pixels < end;) {
    const std::uint32_t colour = *colours++;
    const int length = *lengths++;
    const std::array<std::uint32_t, 4> four{colour, colour, colour, colour};
    for (int x = 0; x < length; x += kBurst) {
      std::memcpy(pixels + x, four.data(), sizeof four);
      std::memcpy(pixels + x + 4, four.data(), sizeof four);
      std::memcpy(pixels + x + 8, four.data(), sizeof four);
      std::memcpy(pixels + x + 12, four.data(), sizeof four);
    }
    pixels += length;
  }
}

void RunLengthImage::paint(cairo_t* cairo, Vec at, double opacity) const {
  const auto share = static_cast<std::uint32_t>(std::lround(256 * std::clamp(opacity, 0.0, 1.0)));
  const int blocks_per_row = (width_ + kBlockWidth - 1) / kBlockWidth;
  const int offset = static_cast<int>(at.x);
  std::vector<std::uint32_t> pixels(width_ + kBurst);
  const Rect area{at.x, at.y, 1.0 * width_, 1.0 * height_};
  for_each_row(cairo, area, [&](std::uint32_t* row, double y, double left, double right) {
    const int line = static_cast<int>(y - at.y);
    const int first = std::max(0, static_cast<int>(left) - offset);
    const int end = std::min(width_, static_cast<int>(right) - offset);
    if (first >= end) return;
    const int block = first / kBlockWidth;
    const int start = block * kBlockWidth;
    unpack(first_runs_[line * blocks_per_row + block], end - start, &pixels[start]);

    const auto blend = [&](int from, int to) {
      for (int x = from; x < to; ++x)
        row[offset + x] = over(scaled(pixels[x], share), row[offset + x]);
    };
    const Columns opaque = share == 256 ? opaque_parts_[line] : Columns{};
    const int from = std::clamp(opaque.first, first, end);
    const int to = std::clamp(opaque.end, first, end);
    blend(first, from);
    std::copy_n(&pixels[from], to - from, row + (offset + from));
    blend(to, end);
  });
}

Surface RunLengthImage::unpacked() const {
  Surface surface = make_surface(CAIRO_FORMAT_ARGB32, width_, height_);
  paint(Context(cairo_create(surface.get())).get(), {}, 1);
  return surface;
}

std::size_t RunLengthImage::bytes() const {
  return opaque_parts_.size() * sizeof(Columns) +
         (first_runs_.size() + colours_.size()) * sizeof(std::uint32_t) + lengths_.size();
}

}  // namespace broadside::desktop
