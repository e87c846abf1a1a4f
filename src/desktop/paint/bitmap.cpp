#include "desktop/paint/bitmap.h"

#include <algorithm>

#include "desktop/paint/pixels.h"

namespace broadside::desktop {
namespace {

// Large, and opaque but for its edges. Cairo is quicker at blending what is not.
bool is_like_scenery(const Surface& argb) {
  constexpr int kLeastPixels = 128 * 128;
  if (std::int64_t{width_of(argb)} * height_of(argb) < kLeastPixels) return false;
  cairo_surface_flush(argb.get());
  const std::uint32_t* middle = row_of(argb.get(), height_of(argb) / 2);
  return std::count_if(middle, middle + width_of(argb), is_opaque) > width_of(argb) * 19 / 20;
}

}  // namespace

Bitmap::Bitmap(const Surface& argb) {
  if (is_like_scenery(argb)) runs_ = std::make_shared<const RunLengthImage>(argb);
  // A photograph has no runs to speak of.
  if (runs_ && runs_->bytes() > size_in_bytes(argb) * 2 / 3) runs_.reset();
  if (!runs_) surface_ = opaque_if_possible(argb);
}

void Bitmap::paint(cairo_t* cairo, Vec at, double opacity) const {
  if (runs_) return runs_->paint(cairo, at, opacity);
  cairo_set_source_surface(cairo, surface_.get(), at.x, at.y);
  cairo_paint_with_alpha(cairo, opacity);
}

}  // namespace broadside::desktop
