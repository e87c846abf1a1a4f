// Blending rows of Cairo's premultiplied 32-bit pixels. It rounds as Cairo does, and is quicker for
// the many short rows of a frame.
#pragma once

#include <cstdint>

#include "core/colour.h"

namespace broadside::desktop {

using Pixel = std::uint32_t;

constexpr bool is_opaque(Pixel pixel) {
  return pixel >> 24 == 0xff;
}

// By `share` 255ths, two channels at a time.
constexpr Pixel scaled(Pixel pixel, std::uint32_t share) {
  constexpr Pixel kTwoChannels = 0x00ff00ff;
  const auto two = [share](Pixel channels) {
    const Pixel product = (channels & kTwoChannels) * share + 0x00800080;
    return (product + ((product >> 8) & kTwoChannels)) & ~kTwoChannels;
  };
  return (two(pixel) >> 8) | two(pixel >> 8);
}

constexpr Pixel over(Pixel top, Pixel bottom) {
  return top + scaled(bottom, 255 - (top >> 24));
}

constexpr Pixel pixel_of(Colour colour) {
  return scaled(0xff000000 | (colour.red << 16) | (colour.green << 8) | colour.blue, colour.alpha);
}

// Each paints over the first `count` pixels of `row`, which may be none or fewer.
void fill_row(Pixel* row, int count, Pixel ink);
// `coverage` says for each pixel how many 255ths of the ink it gets.
void fill_row(Pixel* row, int count, Pixel ink, const std::uint8_t* coverage);
// `opacity` is in 255ths.
void blend_row(Pixel* row, int count, const Pixel* top, std::uint8_t opacity);

}  // namespace broadside::desktop
