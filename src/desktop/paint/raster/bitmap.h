// A finished picture that is kept to be copied. Its rows are cut into spans, so that what is clear
// takes neither memory nor time, and what is opaque is not blended.
#pragma once

#include <vector>

#include "desktop/paint/raster/pixel_runs.h"
#include "desktop/paint/raster/target.h"

namespace broadside::desktop {

class Bitmap {
 public:
  Bitmap() = default;
  explicit Bitmap(const Surface& argb) { add_rows(argb); }

  // Adds the surface's rows at the bottom. Every surface must have the same width.
  void add_rows(const Surface& argb);
  int height() const { return height_; }

  // With its top left at the whole pixel `at`.
  void paint(const Target& target, Vec at, double opacity) const;
  // Unpacks it into a new surface.
  Surface surface() const;

  friend std::size_t size_in_bytes(const Bitmap& bitmap) { return bitmap.bytes_; }

 private:
  struct Span {
    enum class Kind : std::uint32_t { blended, opaque, runs };  // runs are opaque too

    std::uint16_t left;
    std::uint16_t right;
    Kind kind : 2;
    std::uint32_t place : 30;  // of its first pixel, in `pixels` or `runs`
  };

  // The rows that were added together.
  struct Band {
    void add_span(const Pixel* row, int left, int right, bool is_solid);
    void add_row(const Pixel* row, int width);
    // From `left` to `right` in the bitmap. `to` is where the first of them goes.
    void paint(const Span& span, int left, int right, Pixel* to, std::uint8_t opacity) const;

    int top = 0;
    std::vector<std::uint32_t> first_spans{0};  // of each row, and of the one after the last
    std::vector<Span> spans;
    std::vector<Pixel> pixels;
    PixelRuns runs;
  };

  int width_ = 0;
  int height_ = 0;
  std::size_t bytes_ = 0;
  std::vector<Band> bands_;
};

}  // namespace broadside::desktop
