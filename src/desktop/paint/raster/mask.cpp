#include "desktop/paint/raster/mask.h"

#include "desktop/paint/raster/turning.h"

namespace broadside::desktop {

Mask::Mask(const Surface& a8) {
  cairo_surface_flush(a8.get());
  const int width = width_of(a8);
  int left = width;
  int right = 0;
  int top = height_of(a8);
  int bottom = 0;
  const auto has_ink = [](std::uint8_t coverage) { return coverage != 0; };
  for (int y = 0; y < height_of(a8); ++y) {
    const std::uint8_t* row = row_of<std::uint8_t>(a8, y);
    const int first = static_cast<int>(std::find_if(row, row + width, has_ink) - row);
    if (first == width) continue;
    int end = width;
    while (end > right && row[end - 1] == 0) --end;
    left = std::min(left, first);
    right = end;
    top = std::min(top, y);
    bottom = y + 1;
  }
  if (bottom == 0) return;
  corner_ = {left - 1.0, top - 1.0};
  width_ = right - left + 2;
  height_ = bottom - top + 2;
  coverage_.resize(static_cast<std::size_t>(width_) * height_);
  for (int y = top; y < bottom; ++y) {
    std::copy_n(row_of<std::uint8_t>(a8, y) + left, right - left,
                &coverage_[(y - top + 1) * width_ + 1]);
  }
}

void Mask::paint(const Target& target, Vec at, Colour colour) const {
  at += corner_;
  const Target part = target.within({at.x, at.y, 1.0 * width_, 1.0 * height_});
  if (part.is_empty()) return;
  const Pixel ink = pixel_of(colour);
  const int skipped = part.left - static_cast<int>(at.x);
  for (int y = part.top; y < part.bottom; ++y) {
    fill_row(part.row(y) + part.left, part.width(), ink,
             &coverage_[(y - static_cast<int>(at.y)) * width_ + skipped]);
  }
}

void Mask::paint_turned(const Target& target, Vec corner, Vec pivot, double angle,
                        Colour colour) const {
  if (coverage_.empty()) return;
  const Pixel ink = pixel_of(colour);
  // Between the middles of its outer pixels, each place has four around it to mix.
  const Vec first_middle = corner + corner_ + Vec{0.5, 0.5};
  const auto paint_pixel = [&](Pixel& pixel, std::uint64_t u, std::uint64_t v) {
    const std::uint8_t* above = &coverage_[(v >> kFractionBits) * width_ + (u >> kFractionBits)];
    const auto mix = [](int from, int to, std::uint64_t place) {
      return from * 256 + (to - from) * static_cast<int>((place >> (kFractionBits - 8)) & 0xff);
    };
    const int upper = mix(above[0], above[1], u);
    const int lower = mix(above[width_], above[width_ + 1], u);
    if (const int share = mix(upper, lower, v) >> 16; share != 0) {
      pixel = over(scaled(ink, share), pixel);
    }
  };
  for_each_turned(target, {first_middle.x, first_middle.y, width_ - 1.0, height_ - 1.0}, pivot,
                  angle, paint_pixel);
}

}  // namespace broadside::desktop
