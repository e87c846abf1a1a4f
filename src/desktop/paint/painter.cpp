#include "desktop/paint/painter.h"

#include <numbers>

#include "desktop/paint/pictures.h"
#include "desktop/paint/raster.h"

namespace broadside::desktop {
namespace {

constexpr double kQuarterTurn = std::numbers::pi / 2;
// Smaller text cannot be read, so it is not laid out.
constexpr double kSmallestEm = 2;

int whole(double pixels) {
  return std::max(1, static_cast<int>(std::lround(pixels)));
}

std::uint32_t packed(Colour colour) {
  return (std::uint32_t{colour.red} << 24) | (colour.green << 16) | (colour.blue << 8) |
         colour.alpha;
}

void set_colour(cairo_t* cairo, Colour colour) {
  cairo_set_source_rgba(cairo, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
                        colour.alpha / 255.0);
}

void add_stop(cairo_pattern_t* gradient, double at, Colour colour) {
  cairo_pattern_add_color_stop_rgba(gradient, at, colour.red / 255.0, colour.green / 255.0,
                                    colour.blue / 255.0, colour.alpha / 255.0);
}

// Uses up the current path.
void fill_and_stroke(cairo_t* cairo, Colour fill, Colour stroke, double width) {
  if (!fill.is_clear()) {
    set_colour(cairo, fill);
    cairo_fill_preserve(cairo);
  }
  if (!stroke.is_clear()) {
    set_colour(cairo, stroke);
    cairo_set_line_width(cairo, width);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_stroke_preserve(cairo);
  }
  cairo_new_path(cairo);
}

void trace_box(cairo_t* cairo, const Rect& rect, double radius) {
  radius = std::min({radius, rect.width / 2, rect.height / 2});
  if (radius <= 0) return cairo_rectangle(cairo, rect.left, rect.top, rect.width, rect.height);
  const Rect centers = rect.grown(-radius);
  cairo_new_sub_path(cairo);
  cairo_arc(cairo, centers.right(), centers.bottom(), radius, 0, kQuarterTurn);
  cairo_arc(cairo, centers.left, centers.bottom(), radius, kQuarterTurn, 2 * kQuarterTurn);
  cairo_arc(cairo, centers.left, centers.top, radius, 2 * kQuarterTurn, 3 * kQuarterTurn);
  cairo_arc(cairo, centers.right(), centers.top, radius, 3 * kQuarterTurn, 4 * kQuarterTurn);
  cairo_close_path(cairo);
}

void paint_box(cairo_t* cairo, const Box& box, const Rect& rect, double scale) {
  trace_box(cairo, rect, box.radius * scale);
  if (box.fade_to.is_clear()) {
    fill_and_stroke(cairo, box.fill, {}, 0);
  } else {
    const Owned<cairo_pattern_t, cairo_pattern_destroy> fade(
        cairo_pattern_create_linear(0, rect.top, 0, rect.bottom()));
    add_stop(fade.get(), 0, box.fill);
    add_stop(fade.get(), 1, box.fade_to);
    cairo_set_source(cairo, fade.get());
    cairo_fill(cairo);
  }
  if (box.stroke.is_clear()) return;
  const double width = whole(box.width * scale);
  trace_box(cairo, rect.grown(-width / 2), box.radius * scale - width / 2);
  fill_and_stroke(cairo, {}, box.stroke, width);
}

Surface glow_mask(int width, int height) {
  Surface mask = make_surface(CAIRO_FORMAT_A8, width, height);
  unsigned char* row = cairo_image_surface_get_data(mask.get());
  for (int y = 0; y < height; ++y, row += cairo_image_surface_get_stride(mask.get())) {
    for (int x = 0; x < width; ++x) {
      const Vec from_center{(2 * x + 1.0) / width - 1, (2 * y + 1.0) / height - 1};
      const double nearness = std::max(0.0, 1 - length(from_center));
      row[x] = static_cast<unsigned char>(255.5 * nearness * nearness);
    }
  }
  cairo_surface_mark_dirty(mask.get());
  return mask;
}

Surface shifted(const Surface& surface, Vec under_a_pixel) {
  Surface moved = make_surface(CAIRO_FORMAT_ARGB32, width_of(surface) + 1, height_of(surface) + 1);
  const Context cairo(cairo_create(moved.get()));
  cairo_set_source_surface(cairo.get(), surface.get(), under_a_pixel.x, under_a_pixel.y);
  cairo_paint(cairo.get());
  return moved;
}

}  // namespace

void Painter::use_theme(const shell::Theme& theme) {
  check_pictures(theme);
  images_ = theme.images;
}

void Painter::reset(std::size_t pixels) {
  boxes_.set_budget(pixels);
  glows_.set_budget(pixels);
  texts_.set_budget(pixels + (std::size_t{1} << 19));
  pictures_.set_budget(8 * pixels);
  stamps_.set_budget(16 * pixels);
}

// Stamps and glows are large, so those that are no longer drawn are dropped early.
void Painter::end_frame() {
  constexpr int kFramesPerGeneration = 90;
  frames_ = (frames_ + 1) % kFramesPerGeneration;
  if (frames_ != 0) return;
  stamps_.forget_unused();
  glows_.forget_unused();
}

void Painter::paint(cairo_t* cairo, const Viewport& view, const DisplayList::Item& item) {
  cairo_save(cairo);
  if (item.is_cut()) {
    trace_box(cairo, view.snapped(item.bounds.grown(2 / view.scale).clipped(item.clip)), 0);
    cairo_clip(cairo);
  }
  std::visit([&, this](const auto& primitive) { this->paint(cairo, view, primitive); },
             item.primitive);
  cairo_restore(cairo);
}

void Painter::paint(cairo_t* cairo, const Viewport& view, const Box& box) {
  constexpr double kLargestCached = 140 * 50;  // square units: a button, but not a panel
  const Rect rect = view.snapped(box.rect);
  // A fading one is not cached, since each shade is used once.
  const bool repeats =
      box.radius > 0 && box.fill.alpha == 255 && box.rect.width * box.rect.height <= kLargestCached;
  if (!repeats) return paint_box(cairo, box, rect, view.scale);
  // Between its two ends every column is alike, so one narrow picture serves for every width.
  const double end =
      std::max(std::min(box.radius * view.scale, rect.height / 2), box.width * view.scale);
  const int width = std::min(whole(rect.width), 2 * whole(end + 1) + 1);
  const int height = whole(rect.height);
  const auto make = [&] {
    Surface surface = make_surface(CAIRO_FORMAT_ARGB32, width, height);
    paint_box(Context(cairo_create(surface.get())).get(), box, {0, 0, 1.0 * width, rect.height},
              view.scale);
    return surface;
  };
  copy_widened(cairo,
               boxes_.get({width, height, box.radius * view.scale, box.width * view.scale,
                           packed(box.fill), packed(box.stroke), packed(box.fade_to)},
                          make),
               rect);
}

void Painter::paint(cairo_t* cairo, const Viewport& view, const Oval& oval) {
  const Rect rect = view.pixels(oval.rect);
  if (std::min(rect.width, rect.height) < 0.01) return;
  const double width = oval.width * view.scale;
  if (oval.fill.is_clear() && is_fit_for_rim(rect, width)) {
    return paint_rim(cairo, rect, width, oval.stroke);
  }
  cairo_save(cairo);
  cairo_translate(cairo, rect.center().x, rect.center().y);
  cairo_scale(cairo, rect.width / 2, rect.height / 2);
  cairo_arc(cairo, 0, 0, 1, 0, 4 * kQuarterTurn);
  cairo_close_path(cairo);
  cairo_restore(cairo);
  fill_and_stroke(cairo, oval.fill, oval.stroke, width);
}

void Painter::paint(cairo_t* cairo, const Viewport& view, const Glow& glow) {
  const int width = whole(glow.rect.width * view.scale);
  const int height = whole(glow.rect.height * view.scale);
  const Surface mask = glows_.get({width, height}, [&] { return glow_mask(width, height); });
  const Vec at = rounded(view.pixel(glow.rect.top_left()));
  set_colour(cairo, glow.colour);
  cairo_mask_surface(cairo, mask.get(), at.x, at.y);
}

void Painter::paint(cairo_t* cairo, const Viewport& view, const Path& path) {
  for (const Vec point : path.points)
    cairo_line_to(cairo, view.pixel(point).x, view.pixel(point).y);
  if (path.closed) cairo_close_path(cairo);
  fill_and_stroke(cairo, path.fill, path.stroke, path.width * view.scale);
}

void Painter::paint(cairo_t* cairo, const Viewport& view, const Text& text) {
  const double em = text.size * view.scale;
  if (em < kSmallestEm || text.text.empty()) return;
  const int width = whole(text.rect.width * view.scale);
  const int height = whole(text.rect.height * view.scale);
  const Surface mask = texts_.get({width, height, em, text.align, text.bold, text.fit, text.text},
                                  [&] { return text_renderer_.set(text, em, width, height); });
  Vec at = rounded(view.pixel(text.rect.top_left()));
  if (text.angle != 0) {
    const Vec center = view.pixel(text.rect.center());
    cairo_translate(cairo, center.x, center.y);
    cairo_rotate(cairo, text.angle);
    at = {-width / 2.0, -height / 2.0};
  }
  set_colour(cairo, text.colour);
  cairo_mask_surface(cairo, mask.get(), at.x, at.y);
}

void Painter::paint(cairo_t* cairo, const Viewport& view, const Image& image) {
  const auto file = images_.find(image.name);
  if (file == images_.end()) return;
  // Its size does not depend on its place, so a moving ball keeps its shape.
  const int width = whole(image.rect.width * view.scale);
  const int height = whole(image.rect.height * view.scale);
  const Bitmap picture = pictures_.get({width, height, image.name}, [&] {
    return Bitmap(render_picture(file->second, width, height));
  });
  picture.paint(cairo, rounded(view.pixel(image.rect.top_left())), image.opacity);
}

void Painter::paint(cairo_t* cairo, const Viewport& view, const Stamp& stamp) {
  const double scale = view.scale * stamp.scale;
  // In pixels from the drawing's origin.
  const Rect reach = Viewport{scale}.pixels(stamp.kept_bounds());
  const Vec corner{std::floor(reach.left), std::floor(reach.top)};
  Bitmap bitmap = stamps_.get({scale, 0, 0, stamp.drawing}, [&] {
    const Surface fresh =
        make_surface(CAIRO_FORMAT_ARGB32, whole(std::ceil(reach.right()) - corner.x),
                     whole(std::ceil(reach.bottom()) - corner.y));
    const Context inner(cairo_create(fresh.get()));
    for (const auto& item : stamp.drawing->items()) paint(inner.get(), {scale, corner * -1}, item);
    return Bitmap(fresh);
  });
  const Vec origin = view.origin_of(stamp);
  if (stamp.angle != 0) return copy_turned(cairo, bitmap.surface(), corner, origin, stamp.angle);

  // Half a pixel is made up by a copy that is shifted once: filtering every frame costs much more.
  const Vec at{std::floor(origin.x), std::floor(origin.y)};
  if (const Vec shift = origin - at; shift != Vec{}) {
    bitmap = stamps_.get({scale, shift.x, shift.y, stamp.drawing},
                         [&] { return Bitmap(shifted(bitmap.surface(), shift)); });
  }
  bitmap.paint(cairo, at + corner, stamp.opacity);
}

}  // namespace broadside::desktop
