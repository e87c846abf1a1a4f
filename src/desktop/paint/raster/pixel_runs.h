// Pixels kept as runs of equal ones. Scenery takes far less memory that way.
#pragma once

#include <cstdint>
#include <vector>

#include "desktop/paint/raster/pixels.h"

namespace broadside::desktop {

class PixelRuns {
 public:
  // Whether they would take at most two thirds of the memory. A photograph's would not.
  static bool are_worthwhile(const Pixel* pixels, int count);

  // Returns the place of the first pixel, for `copy`. The others follow it.
  std::uint32_t add(const Pixel* pixels, int count);
  void shrink_to_fit();

  void copy(std::uint32_t place, int count, Pixel* to) const;
  std::size_t bytes() const;

 private:
  std::vector<Pixel> colours_;             // of each run
  std::vector<std::uint8_t> changes_;      // a bit for each pixel: whether a run starts there
  std::vector<std::uint32_t> first_runs_;  // for every 64th pixel, the run before it
};

}  // namespace broadside::desktop
