// A picture that is kept up to date by repainting only what changes from frame to frame.
#pragma once

#include <string>
#include <vector>

#include "desktop/paint/painter.h"
#include "draw/painting/shown_frame.h"

namespace broadside::desktop {

class Canvas {
 public:
  // Throws an Error that names an image that does not decode.
  void use_theme(const shell::Theme& theme);
  // An RGB24 surface, with `scale` pixels to a unit. The next frame is painted whole.
  void set_target(Surface target, double scale);
  Ruler& ruler() { return painter_.ruler(); }

  const Viewport& viewport() const { return shown_.view(); }

  // Returns the pixels that changed.
  std::vector<PixelRect> paint(DisplayList frame);

  void write_png(const std::string& path) const;

 private:
  Painter painter_;
  Surface target_;
  ShownFrame shown_;
};

}  // namespace broadside::desktop
