#include "desktop/paint/raster/turning.h"

namespace broadside::desktop {

// Most of the pixels around a ship are clear, so skipping them saves most of the time.
void copy_turned(const Target& target, const Surface& source, Vec corner, Vec pivot, double angle) {
  const Pixel* pixels = row_of<Pixel>(source, 0);
  const std::uint64_t width = width_of(source);
  for_each_turned(target, {corner.x, corner.y, 1.0 * width, 1.0 * height_of(source)}, pivot, angle,
                  [=](Pixel& pixel, std::uint64_t u, std::uint64_t v) {
                    const Pixel top = pixels[(v >> kFractionBits) * width + (u >> kFractionBits)];
                    if (top != 0) pixel = is_opaque(top) ? top : over(top, pixel);
                  });
}

}  // namespace broadside::desktop
