// Pictures that are kept in less memory must paint as Cairo would paint them.
#include "desktop/paint/raster/bitmap.h"

#include <gtest/gtest.h>

#include "core/random.h"
#include "desktop/paint/raster/pixels.h"

namespace broadside::desktop {
namespace {

// Runs of up to `longest` pixels, with a last column that is half clear.
Surface picture_of_runs(int longest) {
  Surface picture = make_surface(CAIRO_FORMAT_ARGB32, 301, 90);
  Random random(1);
  for (int y = 0; y < height_of(picture); ++y) {
    auto* row = row_of<Pixel>(picture, y);
    for (int x = 0; x < 300;) {
      const int length = std::min(300 - x, 1 + static_cast<int>(random.below(longest)));
      std::fill_n(row + x, length, 0xff000000 | random.below(1 << 24));
      x += length;
    }
    row[300] = 0x80402010;
  }
  cairo_surface_mark_dirty(picture.get());
  return picture;
}

Surface grey_picture() {
  Surface picture = make_surface(CAIRO_FORMAT_RGB24, 320, 100);
  for (int y = 0; y < 100; ++y) std::fill_n(row_of<Pixel>(picture, y), 320, 0xff808080);
  cairo_surface_mark_dirty(picture.get());
  return picture;
}

// In any channel of colour, out of 255.
int widest_gap(const Surface& one, const Surface& other) {
  const unsigned char* a = cairo_image_surface_get_data(one.get());
  const unsigned char* b = cairo_image_surface_get_data(other.get());
  int gap = 0;
  for (std::size_t at = 0; at < size_in_bytes(one); ++at) {
    if (at % 4 != 3) gap = std::max(gap, std::abs(a[at] - b[at]));
  }
  return gap;
}

TEST(Bitmap, SceneryShrinksAndAPhotographGrowsOnlyByItsIndex) {
  const Surface scenery = picture_of_runs(40);
  EXPECT_LT(size_in_bytes(Bitmap(scenery)), size_in_bytes(scenery) / 5);
  EXPECT_EQ(widest_gap(Bitmap(scenery).surface(), scenery), 0);
  const Surface photograph = picture_of_runs(1);
  // Each row has two spans of 8 bytes and a place in the list of them, which has one to end it.
  const std::size_t index = 20 * height_of(photograph) + 4;
  EXPECT_EQ(size_in_bytes(Bitmap(photograph)), size_in_bytes(photograph) + index);
}

// With stretches that are clear, see-through and opaque, as a ship has.
Surface picture_with_holes() {
  Surface picture = picture_of_runs(3);
  Random random(2);
  for (int y = 0; y < height_of(picture); ++y) {
    for (const Pixel pixel : {0x00000000U, 0x60102050U}) {
      const int left = random.below(200);
      std::fill_n(row_of<Pixel>(picture, y) + left, random.below(100), pixel);
    }
  }
  return picture;
}

TEST(Bitmap, PaintsAsCairoDoesAtAnyPlaceClipAndOpacity) {
  for (const Surface& picture : {picture_of_runs(90), picture_of_runs(6), picture_with_holes()}) {
    const Bitmap bitmap(picture);
    for (const Rect& clip : {Rect{0, 0, 320, 100}, Rect{70, 9, 131, 40}, Rect{215, 0, 1, 99}}) {
      for (const Vec at : {Vec{5, 3}, Vec{-77, -20}, Vec{200, 60}, Vec{-400, 0}, Vec{0, 100}}) {
        for (const double opacity : {1.0, 0.4}) {
          const Surface by_cairo = grey_picture();
          const Context cairo(cairo_create(by_cairo.get()));
          cairo_rectangle(cairo.get(), clip.left, clip.top, clip.width, clip.height);
          cairo_clip(cairo.get());
          cairo_set_source_surface(cairo.get(), picture.get(), at.x, at.y);
          cairo_paint_with_alpha(cairo.get(), opacity);
          const Surface ours = grey_picture();
          bitmap.paint(Target(ours).within(clip), at, opacity);
          EXPECT_EQ(widest_gap(ours, by_cairo), 0);
        }
      }
    }
  }
}

}  // namespace
}  // namespace broadside::desktop
