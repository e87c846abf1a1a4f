#include "desktop/paint/surface.h"

#include <algorithm>
#include <cstdint>

namespace broadside::desktop {

Surface opaque_if_possible(const Surface& argb) {
  cairo_surface_flush(argb.get());
  unsigned char* data = cairo_image_surface_get_data(argb.get());
  const auto* pixels = reinterpret_cast<const std::uint32_t*>(data);
  const std::size_t count = static_cast<std::size_t>(width_of(argb)) * height_of(argb);
  if (!std::all_of(pixels, pixels + count,
                   [](std::uint32_t pixel) { return pixel >> 24 == 0xff; })) {
    return argb;
  }
  // The deleter keeps the pixels' owner alive.
  return {
      cairo_image_surface_create_for_data(data, CAIRO_FORMAT_RGB24, width_of(argb), height_of(argb),
                                          cairo_image_surface_get_stride(argb.get())),
      [argb](cairo_surface_t* view) { cairo_surface_destroy(view); }};
}

}  // namespace broadside::desktop
