#include "desktop/paint/raster/bitmap.h"

#include <array>
#include <cmath>

namespace broadside::desktop {
namespace {

// Spans are cut at multiples of this many pixels.
constexpr int kCell = 8;
// A shorter opaque stretch is not worth a span of its own.
constexpr int kShortestOpaque = 32;
// Runs are slower to copy than pixels, so only the wide rows of scenery are kept that way.
constexpr int kShortestRuns = 192;

enum class Cover { none, some, full };

Cover cover_of(const Pixel* row, int left, int width) {
  Pixel any = 0;
  Pixel all = ~any;
  const auto note = [&](int count) {
    for (int x = 0; x < count; ++x) {
      any |= row[left + x];
      all &= row[left + x];
    }
  };
  // With a constant count, the compiler does it in vectors.
  left + kCell <= width ? note(kCell) : note(width - left);
  if (any == 0) return Cover::none;
  return is_opaque(all) ? Cover::full : Cover::some;
}

}  // namespace

void Bitmap::Band::add_span(const Pixel* row, int left, int right, bool is_solid) {
  const int count = right - left;
  if (count == 0) return;
  Span span{static_cast<std::uint16_t>(left), static_cast<std::uint16_t>(right),
            is_solid ? Span::Kind::opaque : Span::Kind::blended,
            static_cast<std::uint32_t>(pixels.size())};
  if (is_solid && count >= kShortestRuns && PixelRuns::are_worthwhile(row + left, count)) {
    span.kind = Span::Kind::runs;
    span.place = runs.add(row + left, count);
  } else {
    pixels.insert(pixels.end(), row + left, row + right);
  }
  spans.push_back(span);
}

void Bitmap::Band::add_row(const Pixel* row, int width) {
  int done = 0;
  for (int start = 0; start < width;) {
    const Cover cover = cover_of(row, start, width);
    int end = start + kCell;
    while (end < width && cover_of(row, end, width) == cover) end += kCell;
    end = std::min(end, width);
    if (cover == Cover::none || (cover == Cover::full && end - start >= kShortestOpaque)) {
      add_span(row, done, start, false);
      if (cover == Cover::full) add_span(row, start, end, true);
      done = end;
    }
    start = end;
  }
  add_span(row, done, width, false);
  first_spans.push_back(spans.size());
}

void Bitmap::add_rows(const Surface& argb) {
  cairo_surface_flush(argb.get());
  width_ = width_of(argb);
  Band& band = bands_.emplace_back(Band{.top = height_});
  for (int y = 0; y < height_of(argb); ++y) band.add_row(row_of<Pixel>(argb, y), width_);
  band.spans.shrink_to_fit();
  band.pixels.shrink_to_fit();
  band.runs.shrink_to_fit();
  height_ += height_of(argb);
  bytes_ += band.spans.size() * sizeof(Span) + band.runs.bytes() +
            (band.first_spans.size() + band.pixels.size()) * sizeof(Pixel);
}

void Bitmap::Band::paint(const Span& span, int left, int right, Pixel* to,
                         std::uint8_t opacity) const {
  const std::uint32_t place = span.place + (left - span.left);
  const int count = right - left;
  if (span.kind == Span::Kind::opaque && opacity == 255) {
    std::copy_n(&pixels[place], count, to);
  } else if (span.kind != Span::Kind::runs) {
    blend_row(to, count, &pixels[place], opacity);
  } else if (opacity == 255) {
    runs.copy(place, count, to);
  } else {
    constexpr int kAtOnce = 256;
    std::array<Pixel, kAtOnce> unpacked;
    for (int x = 0; x < count; x += kAtOnce) {
      runs.copy(place + x, std::min(kAtOnce, count - x), unpacked.data());
      blend_row(to + x, std::min(kAtOnce, count - x), unpacked.data(), opacity);
    }
  }
}

void Bitmap::paint(const Target& target, Vec at, double opacity) const {
  const auto share = static_cast<std::uint8_t>(std::lround(255 * std::clamp(opacity, 0.0, 1.0)));
  const Target part = target.within({at.x, at.y, 1.0 * width_, 1.0 * height_});
  if (part.is_empty() || share == 0) return;
  const int across = static_cast<int>(at.x);
  for (const Band& band : bands_) {
    const int down = static_cast<int>(at.y) + band.top;
    const int bottom = std::min<int>(part.bottom, down + std::ssize(band.first_spans) - 1);
    for (int y = std::max(part.top, down); y < bottom; ++y) {
      const std::uint32_t end = band.first_spans[y - down + 1];
      for (std::uint32_t index = band.first_spans[y - down]; index < end; ++index) {
        const Span& span = band.spans[index];
        const int left = std::max<int>(span.left, part.left - across);
        const int right = std::min<int>(span.right, part.right - across);
        if (left < right) band.paint(span, left, right, part.row(y) + (across + left), share);
      }
    }
  }
}

Surface Bitmap::surface() const {
  Surface surface = make_surface(CAIRO_FORMAT_ARGB32, width_, height_);
  paint(Target(surface), {}, 1);
  cairo_surface_mark_dirty(surface.get());
  return surface;
}

}  // namespace broadside::desktop
