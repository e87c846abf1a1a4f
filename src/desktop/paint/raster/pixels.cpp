#include "desktop/paint/raster/pixels.h"

#include <cstring>

namespace broadside::desktop {
namespace {

// Four pixels in a vector register, seen in three ways. GCC and Clang have these on any processor.
using Four = std::uint32_t __attribute__((vector_size(16)));
using Halves = std::uint16_t __attribute__((vector_size(16)));
using Quarters = std::uint8_t __attribute__((vector_size(16)));

Four load_four(const Pixel* pixels) {
  Four four;
  std::memcpy(&four, pixels, sizeof four);
  return four;
}

void store_four(Pixel* pixels, Four four) {
  std::memcpy(pixels, &four, sizeof four);
}

// `shares` has each pixel's 255ths twice.
Four four_scaled(Four pixels, Halves shares) {
  const Halves low = (Halves(pixels) & 0xff) * shares + 0x80;
  const Halves high = (Halves(pixels) >> 8) * shares + 0x80;
  return Four(((low + (low >> 8)) >> 8) | ((high + (high >> 8)) & 0xff00));
}

Four four_over(Four top, Four bottom) {
  const Four clearness = ~top >> 24;
  return top + four_scaled(bottom, Halves(clearness | (clearness << 16)));
}

Halves shares_of(std::uint32_t four_bytes) {
  const auto wide = Halves(__builtin_shufflevector(Quarters(Four{four_bytes}), Quarters{}, 0, 16, 1,
                                                   17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
  return __builtin_shufflevector(wide, wide, 0, 0, 1, 1, 2, 2, 3, 3);
}

}  // namespace

void fill_row(Pixel* row, int count, Pixel ink) {
  if (ink == 0) return;
  const Four inks = Four{} + ink;
  int x = 0;
  if (is_opaque(ink)) {
#pragma GCC unroll 4
    for (; x + 4 <= count; x += 4) store_four(row + x, inks);
  }
  for (; x + 4 <= count; x += 4) store_four(row + x, four_over(inks, load_four(row + x)));
  for (; x < count; ++x) row[x] = over(ink, row[x]);
}

void fill_row(Pixel* row, int count, Pixel ink, const std::uint8_t* coverage) {
  const Four inks = Four{} + ink;
  int x = 0;
  for (; x + 4 <= count; x += 4) {
    std::uint32_t covered = 0;
    std::memcpy(&covered, coverage + x, sizeof covered);
    if (covered == 0) continue;
    store_four(row + x, four_over(four_scaled(inks, shares_of(covered)), load_four(row + x)));
  }
  for (; x < count; ++x) {
    if (coverage[x] != 0) row[x] = over(scaled(ink, coverage[x]), row[x]);
  }
}

void blend_row(Pixel* row, int count, const Pixel* top, std::uint8_t opacity) {
  int x = 0;
  if (opacity == 255) {
    for (; x + 4 <= count; x += 4) {
      store_four(row + x, four_over(load_four(top + x), load_four(row + x)));
    }
  }
  const Halves shares = Halves{} + opacity;
  for (; x + 4 <= count; x += 4) {
    store_four(row + x, four_over(four_scaled(load_four(top + x), shares), load_four(row + x)));
  }
  for (; x < count; ++x) row[x] = over(scaled(top[x], opacity), row[x]);
}

}  // namespace broadside::desktop
