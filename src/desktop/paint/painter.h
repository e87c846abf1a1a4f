// Paints display-list items with Cairo. Whatever is slow to paint is painted once and then copied.
#pragma once

#include <tuple>

#include "desktop/paint/bitmap.h"
#include "desktop/paint/surface.h"
#include "desktop/paint/text_renderer.h"
#include "draw/display_list.h"
#include "draw/viewport.h"
#include "shell/theme/theme.h"

namespace broadside::desktop {

class Painter {
 public:
  void use_theme(const shell::Theme& theme);
  Ruler& ruler() { return text_renderer_; }
  // Empties the caches, and sizes them for a picture of this many pixels.
  void reset(std::size_t pixels);

  void paint(cairo_t* cairo, const Viewport& view, const DisplayList::Item& item);
  // Call it after each frame in which anything was painted.
  void end_frame();

 private:
  void paint(cairo_t* cairo, const Viewport& view, const Box& box);
  static void paint(cairo_t* cairo, const Viewport& view, const Oval& oval);
  void paint(cairo_t* cairo, const Viewport& view, const Glow& glow);
  static void paint(cairo_t* cairo, const Viewport& view, const Path& path);
  void paint(cairo_t* cairo, const Viewport& view, const Text& text);
  void paint(cairo_t* cairo, const Viewport& view, const Image& image);
  void paint(cairo_t* cairo, const Viewport& view, const Stamp& stamp);

  int frames_ = 0;  // in this generation of stamps and glows
  TextRenderer text_renderer_;
  std::map<std::string, shell::Theme::Part, std::less<>> images_;

  // Each key has the width and height in pixels, and all else that shapes the surface.
  SurfaceCache<std::tuple<int, int, double, double, std::uint32_t, std::uint32_t, std::uint32_t>>
      boxes_;
  SurfaceCache<std::tuple<int, int>> glows_;
  SurfaceCache<std::tuple<int, int, double, Align, bool, Fit, std::string>> texts_;
  SurfaceCache<std::tuple<int, int, std::string>, Bitmap> pictures_;
  SurfaceCache<std::tuple<double, double, double, std::shared_ptr<const DisplayList>>, Bitmap>
      stamps_;
};

}  // namespace broadside::desktop
