#include "desktop/paint/canvas.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

namespace broadside::desktop {
namespace {

// This many stay in the processor's cache while layer after layer is painted on them.
constexpr int kPixelsAtOnce = 200'000;

}  // namespace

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
  cairo_surface_flush(target_.get());
  const Target whole(target_);
  for (const PixelRect& area : changed) {
    const int rows = std::max(1, kPixelsAtOnce / area.width);
    for (int top = 0; top < area.height; top += rows) {
      const PixelRect band{area.left, area.top + top, area.width,
                           std::min(rows, area.height - top)};
      painter_.paint(whole.within(band.rect()), viewport(), shown_.items());
    }
  }
  cairo_surface_mark_dirty(target_.get());
  painter_.end_frame(viewport(), shown_.items());
  return changed;
}

void Canvas::write_png(const std::string& path) const {
  if (cairo_surface_write_to_png(target_.get(), path.c_str()) != CAIRO_STATUS_SUCCESS) {
    throw Error("{}: cannot save the screenshot: {}", path, std::strerror(errno));
  }
}

}  // namespace broadside::desktop
