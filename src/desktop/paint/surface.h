// Cairo surfaces, and a cache of them that stays within a budget.
#pragma once

#include <cairo.h>

#include <map>
#include <memory>
#include <utility>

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

// The same pixels without their alpha if all are opaque, which Cairo copies rather than blends.
Surface opaque_if_possible(const Surface& argb);

// Two generations: when the young one is full, whatever was not used during it is dropped.
template <class Key, class Picture = Surface>
class SurfaceCache {
 public:
  // Also empties it.
  void set_budget(std::size_t bytes) { *this = SurfaceCache(bytes); }

  explicit SurfaceCache(std::size_t budget = 0) : budget_(budget) {}

  template <class Make>
  Picture get(const Key& key, Make make) {
    if (const auto found = young_.find(key); found != young_.end()) return found->second;
    auto kept = old_.extract(key);
    Picture picture = kept ? kept.mapped() : make();
    if (young_bytes_ > budget_) forget_unused();
    young_bytes_ += kOverhead + size_in_bytes(picture);
    young_.emplace(key, picture);
    return picture;
  }

  // Ends the young generation, full or not.
  void forget_unused() {
    old_ = std::exchange(young_, {});
    young_bytes_ = 0;
  }

 private:
  static constexpr std::size_t kOverhead = 800;  // bytes of bookkeeping for each surface

  std::size_t budget_;
  std::size_t young_bytes_ = 0;
  std::map<Key, Picture> young_;
  std::map<Key, Picture> old_;
};

}  // namespace broadside::desktop
