#include "desktop/paint/painter.h"

#include <string_view>

#include "desktop/paint/images/theme_images.h"
#include "desktop/paint/raster/shapes.h"
#include "desktop/paint/raster/turning.h"
#include "draw/ahead.h"

namespace broadside::desktop {
namespace {

// Smaller text cannot be read, so it is not laid out.
constexpr double kSmallestEm = 2;
// A stamp is painted in bands, so no large surface is ever needed, and the work can be spread over
// frames. A band is a fortieth of the screen, or the least that is worthwhile.
constexpr int kBandsInScreen = 40;
constexpr int kLeastBandPixels = 40'000;
// Effort is measured in pixels painted. Each frame spends up to kBandsAhead bands of it on painting
// ahead.
constexpr int kBandsAhead = 2;
constexpr int kEffortOfItem = 600;
constexpr int kEffortOfLetter = 1'500;

int whole(double pixels) {
  return std::max(1, static_cast<int>(std::lround(pixels)));
}

auto text_key(const Viewport& view, const Text& text) {
  return std::tuple(whole(text.rect.width * view.scale), whole(text.rect.height * view.scale),
                    text.size * view.scale, text.align, text.bold, text.fit, text.text);
}

// Its size does not depend on its place, so a moving ball keeps its shape.
auto image_key(const Viewport& view, const Image& image) {
  return std::tuple(whole(image.rect.width * view.scale), whole(image.rect.height * view.scale),
                    image.name);
}

auto stamp_key(const Viewport& view, const Stamp& stamp, Vec shift = {}) {
  return std::tuple(view.scale * stamp.scale, shift.x, shift.y, stamp.drawing);
}

// In whole pixels from the drawing's origin.
Rect pixels_of(const Viewport& view, const Stamp& stamp) {
  const Rect reach = Viewport{view.scale * stamp.scale}.pixels(stamp.kept_bounds());
  const Vec corner{std::floor(reach.left), std::floor(reach.top)};
  return {corner.x, corner.y, std::max(1.0, std::ceil(reach.right()) - corner.x),
          std::max(1.0, std::ceil(reach.bottom()) - corner.y)};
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
  box_masks_.set_budget(pixels / 4);
  texts_.set_budget(pixels / 2 + (std::size_t{1} << 19));
  pictures_.set_budget(8 * pixels);
  stamps_.set_budget(16 * pixels);
  turned_stamps_.set_budget(8 * pixels);
  half_done_.reset();
  band_pixels_ = std::max(kLeastBandPixels, static_cast<int>(pixels / kBandsInScreen));
}

void Painter::end_frame(const Viewport& view, const Items& items) {
  // Stamps are large, so those that are no longer drawn are dropped early.
  constexpr int kFramesPerGeneration = 90;
  constexpr int kFramesPerKeeping = 15;
  frames_ = (frames_ + 1) % kFramesPerGeneration;
  if (frames_ == 0) stamps_.forget_unused();
  if (frames_ % kFramesPerKeeping == 0) {
    turned_stamps_.forget_unused();
    for (const DisplayList::Item& item : items) keep(view, item.primitive);
  }

  int spare = kBandsAhead * band_pixels_;
  for (const DisplayList::Item& item : items) {
    if (!is_unseen(item)) continue;
    const auto* stamp = std::get_if<Stamp>(&item.primitive);
    spare -= stamp != nullptr ? prepare(view, *stamp, spare)
                              : prepare(view, std::get<Text>(item.primitive));
    if (spare <= 0) return;
  }
  half_done_.reset();
}

// What has not changed for a while is not painted, but any frame may need it again.
void Painter::keep(const Viewport& view, const Primitive& primitive) {
  if (const auto* text = std::get_if<Text>(&primitive)) texts_.find(text_key(view, *text));
  if (const auto* image = std::get_if<Image>(&primitive)) pictures_.find(image_key(view, *image));
  if (const auto* stamp = std::get_if<Stamp>(&primitive)) stamps_.find(stamp_key(view, *stamp));
}

int Painter::prepare(const Viewport& view, const Stamp& stamp, int enough) {
  const StampKey key = stamp_key(view, stamp);
  if (stamps_.find(key) != nullptr) return 0;
  Bitmap bitmap = take_half_done(key);
  const double height = pixels_of(view, stamp).height;
  int effort = 0;
  while (effort < enough && bitmap.height() < height) effort += add_band(bitmap, view, stamp);
  if (bitmap.height() < height) {
    half_done_.emplace(key, std::move(bitmap));
  } else {
    stamps_.add(key, std::move(bitmap));
  }
  return effort;
}

int Painter::prepare(const Viewport& view, const Text& text) {
  if (texts_.find(text_key(view, text)) != nullptr) return 0;
  mask_of(view, text);
  return kEffortOfLetter * static_cast<int>(text.text.size());
}

int Painter::paint(const Target& target, const Viewport& view, const Items& items) {
  // Rounding and smoothing may add two pixels to an item's bounds.
  const Rect reach = view.points(target.rect().grown(2));
  int count = 0;
  for (const DisplayList::Item& item : items) {
    if (!item.bounds.intersects(reach) || is_unseen(item)) continue;
    const Target part =
        item.is_cut()
            ? target.within(view.snapped(item.bounds.grown(2 / view.scale).clipped(item.clip)))
            : target;
    if (part.is_empty()) continue;
    std::visit([&, this](const auto& primitive) { this->paint(part, view, primitive); },
               item.primitive);
    ++count;
  }
  return count;
}

void Painter::paint_box(const Target& target, const Rect& rect, double radius, double stroke,
                        Fade fade) {
  if (radius <= 0 && stroke == 0) return fill_rect(target, rect, fade);
  // Between its corners every row and column is alike, so one small mask serves for every size.
  radius = std::clamp(radius, 0.0, std::min(rect.width, rect.height) / 2);
  const int enough = 2 * whole(std::ceil(std::max(radius, stroke))) + 1;
  const int width = std::min(whole(rect.width), enough);
  const int height = std::min(whole(rect.height), enough);
  fill_stretched(target, rect, fade, box_masks_.get(std::tuple(width, height, radius, stroke), [&] {
    return box_mask(width, height, radius, stroke);
  }));
}

void Painter::paint(const Target& target, const Viewport& view, const Box& box) {
  const Rect rect = view.snapped(box.rect);
  const double radius = box.radius * view.scale;
  const Fade fill{box.fill, box.fade_to.is_clear() ? box.fill : box.fade_to};
  if (!fill.foot.is_clear()) paint_box(target, rect, radius, 0, fill);
  if (box.stroke.is_clear()) return;
  paint_box(target, rect, radius, whole(box.width * view.scale), {box.stroke, box.stroke});
}

void Painter::paint(const Target& target, const Viewport& view, const Oval& oval) {
  paint_oval(target, view, oval);
}

void Painter::paint(const Target& target, const Viewport& view, const Glow& glow) {
  const Vec at = rounded(view.pixel(glow.rect.top_left()));
  const double width = whole(glow.rect.width * view.scale);
  const double height = whole(glow.rect.height * view.scale);
  paint_glow(target, {at.x, at.y, width, height}, glow.colour);
}

void Painter::paint(const Target& target, const Viewport& view, const Path& path) {
  paint_path(target, view, path);
}

const Mask& Painter::mask_of(const Viewport& view, const Text& text) {
  const auto key = text_key(view, text);
  return texts_.get(key, [&] {
    const double em = text.size * view.scale;
    if (em < kSmallestEm || text.text.empty()) return Mask();
    return Mask(text_renderer_.render(text, em, std::get<0>(key), std::get<1>(key)));
  });
}

void Painter::paint(const Target& target, const Viewport& view, const Text& text) {
  const Mask& mask = mask_of(view, text);
  if (text.angle == 0) {
    return mask.paint(target, rounded(view.pixel(text.rect.top_left())), text.colour);
  }
  const Vec corner{whole(text.rect.width * view.scale) / -2.0,
                   whole(text.rect.height * view.scale) / -2.0};
  mask.paint_turned(target, corner, view.pixel(text.rect.center()), text.angle, text.colour);
}

void Painter::paint(const Target& target, const Viewport& view, const Image& image) {
  const auto file = images_.find(image.name);
  if (file == images_.end()) return;
  const auto key = image_key(view, image);
  const Bitmap& picture = pictures_.get(key, [&] {
    return Bitmap(render_picture(file->second, std::get<0>(key), std::get<1>(key)));
  });
  picture.paint(target, rounded(view.pixel(image.rect.top_left())), image.opacity);
}

Bitmap Painter::take_half_done(const StampKey& key) {
  if (!half_done_ || half_done_->first != key) return {};
  return std::exchange(half_done_, std::nullopt)->second;
}

int Painter::add_band(Bitmap& bitmap, const Viewport& view, const Stamp& stamp) {
  const Rect pixels = pixels_of(view, stamp);
  const int width = whole(pixels.width);
  const int rows = std::min(band_pixels_ / width + 1, whole(pixels.height) - bitmap.height());
  const Surface band = make_surface(CAIRO_FORMAT_ARGB32, width, rows);
  const Viewport inner{view.scale * stamp.scale, {-pixels.left, -pixels.top - bitmap.height()}};
  const int items = paint(Target(band), inner, stamp.drawing->items());
  bitmap.add_rows(band);
  return width * rows + items * kEffortOfItem;
}

const Bitmap& Painter::bitmap_of(const Viewport& view, const Stamp& stamp) {
  const StampKey key = stamp_key(view, stamp);
  return stamps_.get(key, [&] {
    Bitmap bitmap = take_half_done(key);
    while (bitmap.height() < pixels_of(view, stamp).height) add_band(bitmap, view, stamp);
    return bitmap;
  });
}

void Painter::paint(const Target& target, const Viewport& view, const Stamp& stamp) {
  const Vec corner = pixels_of(view, stamp).top_left();
  const Vec origin = view.origin_of(stamp);
  if (stamp.angle != 0) {
    const Surface& surface = turned_stamps_.get(stamp_key(view, stamp),
                                                [&] { return bitmap_of(view, stamp).surface(); });
    return copy_turned(target, surface, corner, origin, stamp.angle);
  }
  // Half a pixel is made up by a copy that is shifted once: filtering every frame costs much more.
  const Vec at{std::floor(origin.x), std::floor(origin.y)};
  const Vec shift = origin - at;
  const auto make_shifted = [&] {
    return Bitmap(shifted(bitmap_of(view, stamp).surface(), shift));
  };
  const Bitmap& bitmap = shift == Vec{} ? bitmap_of(view, stamp)
                                        : stamps_.get(stamp_key(view, stamp, shift), make_shifted);
  bitmap.paint(target, at + corner, stamp.opacity);
}

}  // namespace broadside::desktop
