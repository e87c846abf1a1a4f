#include "desktop/paint/canvas.h"

#include <cerrno>
#include <cstring>
#include <utility>

namespace broadside::desktop {

void Canvas::use_theme(const shell::Theme& theme) {
  painter_.use_theme(theme);
  if (target_) set_target(target_, viewport().scale);
}

void Canvas::set_target(Surface target, double scale) {
  target_ = std::move(target);
  shown_.set_size(width_of(target_), height_of(target_), scale);
  painter_.reset(static_cast<std::size_t>(width_of(target_)) * height_of(target_));
}

std::vector<PixelRect> Canvas::paint(DisplayList frame) {
  std::vector<PixelRect> changed = shown_.replace_with(std::move(frame));
  if (changed.empty()) return changed;
  const Context cairo(cairo_create(target_.get()));
  // Curves are cut into lines that stray this many pixels. Finer ones look no better.
  cairo_set_tolerance(cairo.get(), 0.2);
  for (const PixelRect& area : changed) paint_area(cairo.get(), area);
  painter_.end_frame();
  cairo_surface_flush(target_.get());
  return changed;
}

void Canvas::paint_area(cairo_t* cairo, const PixelRect& area) {
  const Rect clip = area.rect();
  cairo_reset_clip(cairo);
  cairo_rectangle(cairo, clip.left, clip.top, clip.width, clip.height);
  cairo_clip(cairo);
  const Rect reach = shown_.reach_of(area);
  for (const DisplayList::Item& item : shown_.items()) {
    if (item.bounds.intersects(reach)) painter_.paint(cairo, viewport(), item);
  }
}

void Canvas::write_png(const std::string& path) const {
  if (cairo_surface_write_to_png(target_.get(), path.c_str()) != CAIRO_STATUS_SUCCESS) {
    throw Error("{}: cannot save the screenshot: {}", path, std::strerror(errno));
  }
}

}  // namespace broadside::desktop
