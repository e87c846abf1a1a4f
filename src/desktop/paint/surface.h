// Cairo surfaces.
#pragma once

#include <cairo.h>

#include <cstddef>
#include <memory>

#include "desktop/os/owned.h"

namespace broadside::desktop {

using Surface = std::shared_ptr<cairo_surface_t>;
using Context = Owned<cairo_t, cairo_destroy>;

inline Surface make_surface(cairo_format_t format, int width, int height) {
  return {cairo_image_surface_create(format, width, height), cairo_surface_destroy};
}

inline int width_of(const Surface& surface) {
  return cairo_image_surface_get_width(surface.get());
}

inline int height_of(const Surface& surface) {
  return cairo_image_surface_get_height(surface.get());
}

inline std::size_t size_in_bytes(const Surface& surface) {
  return static_cast<std::size_t>(height_of(surface)) *
         cairo_image_surface_get_stride(surface.get());
}

// `Value` is the type of the surface's pixels.
template <class Value>
Value* row_of(const Surface& surface, int y) {
  const std::ptrdiff_t stride = cairo_image_surface_get_stride(surface.get());
  return reinterpret_cast<Value*>(cairo_image_surface_get_data(surface.get()) + y * stride);
}

}  // namespace broadside::desktop
