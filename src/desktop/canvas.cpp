#include "desktop/canvas.h"

#include <cerrno>
#include <cstring>
#include <utility>

namespace broadside::desktop {
namespace {

// Pixels that rounding and smoothing may add to an item's bounds.
constexpr double kFringe = 2;

void clip_to(cairo_t* cairo, const Rect& area) {
  cairo_reset_clip(cairo);
  cairo_rectangle(cairo, area.left, area.top, area.width, area.height);
  cairo_clip(cairo);
}

}  // namespace

void Canvas::use_theme(const shell::Theme& theme) {
  painter_.use_theme(theme);
  if (target_) set_target(target_);
}

void Canvas::set_target(Surface target) {
  target_ = std::move(target);
  view_ = Viewport::fitting(width_of(target_), height_of(target_));
  const Rect field = view_.pixels(kField);
  painter_.reset(static_cast<std::size_t>(field.width * field.height));
  is_stale_ = true;
}

std::vector<PixelRect> Canvas::paint(DisplayList frame) {
  Damage damage(width_of(target_), height_of(target_));
  if (is_stale_) {
    damage.add(DisplayList::kEverywhere);
  } else {
    for (const Rect& changed : changed_bounds(shown_, frame)) {
      if (changed.intersects(kField))
        damage.add(view_.pixels(changed.clipped(kField)).grown(kFringe));
    }
  }
  shown_ = std::move(frame);
  std::vector<PixelRect> rects = damage.rects();
  if (rects.empty()) return rects;

  const Context cairo(cairo_create(target_.get()));
  if (std::exchange(is_stale_, false)) {
    // A little lighter than the field, so that its walls show in a window of any shape.
    cairo_set_source_rgb(cairo.get(), 0.075, 0.095, 0.13);
    cairo_paint(cairo.get());
  }
  for (const PixelRect& rect : rects) {
    const Rect area{1.0 * rect.left, 1.0 * rect.top, 1.0 * rect.width, 1.0 * rect.height};
    paint_area(cairo.get(), area.clipped(view_.snapped(kField)));
  }
  cairo_surface_flush(target_.get());
  return rects;
}

void Canvas::paint_area(cairo_t* cairo, const Rect& area) {
  clip_to(cairo, area);
  const Rect reach = area.grown(kFringe);
  const Rect on_field =
      Rect::spanning(view_.point(reach.top_left()), view_.point({reach.right(), reach.bottom()}));
  for (const DisplayList::Item& item : shown_.items()) {
    if (item.bounds.intersects(on_field)) painter_.paint(cairo, view_, item);
  }
}

void Canvas::write_png(const std::string& path) const {
  if (cairo_surface_write_to_png(target_.get(), path.c_str()) != CAIRO_STATUS_SUCCESS) {
    throw Error("{}: cannot save the screenshot: {}", path, std::strerror(errno));
  }
}

}  // namespace broadside::desktop
