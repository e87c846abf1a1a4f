// A picture kept as runs of equal pixels. Scenery takes far less memory that way.
#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry.h"
#include "desktop/paint/surface.h"

namespace broadside::desktop {

class RunLengthImage {
 public:
  explicit RunLengthImage(const Surface& argb);

  // With its top left at the whole pixel `at`, inside `cairo`'s clip, which must be one rectangle.
  void paint(cairo_t* cairo, Vec at, double opacity) const;
  Surface unpacked() const;
  std::size_t bytes() const;

 private:
  struct Columns {
    int first = 0;
    int end = 0;
  };

  void add_block(const std::uint32_t* pixels, int count);
  // Writes at least `count` pixels, from the start of the run of that number.
  void unpack(std::size_t run, int count, std::uint32_t* pixels) const;

  int width_;
  int height_;
  std::vector<Columns> opaque_parts_;  // one for each row
  // Rows are cut into blocks that no run crosses, so that painting can start at any of them.
  std::vector<std::uint32_t> first_runs_;
  // Of each run.
  std::vector<std::uint32_t> colours_;
  std::vector<std::uint8_t> lengths_;
};

}  // namespace broadside::desktop
