// Paints display-list items. Whatever is slow to paint is painted once and then copied.
#pragma once

#include <optional>
#include <tuple>

#include "desktop/paint/picture_cache.h"
#include "desktop/paint/raster/bitmap.h"
#include "desktop/paint/raster/fills.h"
#include "desktop/paint/raster/mask.h"
#include "desktop/paint/text_renderer.h"
#include "draw/display_list.h"
#include "draw/viewport.h"
#include "shell/theme/theme.h"

namespace broadside::desktop {

class Painter {
 public:
  using Items = std::vector<DisplayList::Item>;

  void use_theme(const shell::Theme& theme);
  Ruler& ruler() { return text_renderer_; }
  // Empties the caches, and sizes them for a picture of this many pixels.
  void reset(std::size_t pixels);

  // Paints the items that reach `target`, and returns how many did.
  int paint(const Target& target, const Viewport& view, const Items& items);
  // Call it after each frame, with all that is on the screen. It keeps those items' pictures,
  // drops the others, and paints a little of what is drawn ahead.
  void end_frame(const Viewport& view, const Items& items);

 private:
  // The pixels to a unit, the part of a pixel that it is shifted by each way, and the drawing.
  using StampKey = std::tuple<double, double, double, std::shared_ptr<const DisplayList>>;

  void paint(const Target& target, const Viewport& view, const Box& box);
  static void paint(const Target& target, const Viewport& view, const Oval& oval);
  static void paint(const Target& target, const Viewport& view, const Glow& glow);
  static void paint(const Target& target, const Viewport& view, const Path& path);
  void paint(const Target& target, const Viewport& view, const Text& text);
  void paint(const Target& target, const Viewport& view, const Image& image);
  void paint(const Target& target, const Viewport& view, const Stamp& stamp);

  // With a `stroke` of 0 it fills the box.
  void paint_box(const Target& target, const Rect& rect, double radius, double stroke, Fade fade);
  const Mask& mask_of(const Viewport& view, const Text& text);
  const Bitmap& bitmap_of(const Viewport& view, const Stamp& stamp);
  // The rows of it that were painted ahead, if any.
  Bitmap take_half_done(const StampKey& key);
  // These return the effort that they took, measured in pixels painted.
  int add_band(Bitmap& bitmap, const Viewport& view, const Stamp& stamp);
  int prepare(const Viewport& view, const Stamp& stamp, int enough);
  int prepare(const Viewport& view, const Text& text);
  // Marks its cached picture as still in use.
  void keep(const Viewport& view, const Primitive& primitive);

  int band_pixels_ = 1;
  int frames_ = 0;  // in this generation of stamps
  TextRenderer text_renderer_;
  std::map<std::string, shell::Theme::Part, std::less<>> images_;

  // Each key has the width and height in pixels, and all else that shapes the picture.
  PictureCache<std::tuple<int, int, double, double>, Surface> box_masks_;
  PictureCache<std::tuple<int, int, double, Align, bool, Fit, std::string>, Mask> texts_;
  PictureCache<std::tuple<int, int, std::string>, Bitmap> pictures_;
  PictureCache<StampKey, Bitmap> stamps_;
  PictureCache<StampKey, Surface> turned_stamps_;
  std::optional<std::pair<StampKey, Bitmap>> half_done_;
};

}  // namespace broadside::desktop
