// Pictures that are kept in less memory must paint as Cairo would paint them.
#include "desktop/paint/bitmap.h"

#include <gtest/gtest.h>

#include "core/random.h"
#include "desktop/paint/painter.h"
#include "desktop/paint/pixels.h"

namespace broadside::desktop {
namespace {

// Runs of up to `longest` pixels, with a last column that is half clear.
Surface picture_of_runs(int longest) {
  Surface picture = make_surface(CAIRO_FORMAT_ARGB32, 301, 90);
  Random random(1);
  for (int y = 0; y < height_of(picture); ++y) {
    std::uint32_t* row = row_of(picture.get(), y);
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

template <class Paint>
Surface painted_on_grey(const Rect& clip, Paint paint) {
  Surface target = make_surface(CAIRO_FORMAT_RGB24, 320, 100);
  const Context cairo(cairo_create(target.get()));
  cairo_set_source_rgb(cairo.get(), 0.5, 0.5, 0.5);
  cairo_paint(cairo.get());
  cairo_rectangle(cairo.get(), clip.left, clip.top, clip.width, clip.height);
  cairo_clip(cairo.get());
  paint(cairo.get());
  cairo_surface_flush(target.get());
  return target;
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

TEST(Bitmap, SceneryShrinksAndAPhotographDoesNotGrow) {
  const Surface scenery = picture_of_runs(40);
  EXPECT_LT(size_in_bytes(Bitmap(scenery)), size_in_bytes(scenery) / 5);
  EXPECT_EQ(widest_gap(Bitmap(scenery).surface(), scenery), 0);
  const Surface photograph = picture_of_runs(1);
  EXPECT_EQ(size_in_bytes(Bitmap(photograph)), size_in_bytes(photograph));
}

TEST(Bitmap, PaintsAsCairoDoesAtAnyPlaceClipAndOpacity) {
  const Surface scenery = picture_of_runs(90);
  const Bitmap bitmap(scenery);
  for (const Rect& clip : {Rect{0, 0, 320, 100}, Rect{70, 9, 131, 40}, Rect{315, 0, 1, 99}}) {
    for (const Vec at : {Vec{5, 3}, Vec{-77, -20}, Vec{200, 60}, Vec{-400, 0}, Vec{0, 100}}) {
      for (const double opacity : {1.0, 0.4}) {
        const Surface by_cairo = painted_on_grey(clip, [&](cairo_t* cairo) {
          cairo_set_source_surface(cairo, scenery.get(), at.x, at.y);
          cairo_paint_with_alpha(cairo, opacity);
        });
        const Surface ours =
            painted_on_grey(clip, [&](cairo_t* cairo) { bitmap.paint(cairo, at, opacity); });
        EXPECT_LE(widest_gap(ours, by_cairo), opacity == 1 ? 1 : 2);
      }
    }
  }
}

// A box that is not quite opaque is traced afresh each time.
TEST(Bitmap, AKeptBoxOfAnyWidthLooksLikeOneThatIsTraced) {
  Painter painter;
  painter.reset(100'000);
  for (const double width : {4, 13, 14, 15, 60, 170}) {
    const auto painted = [&](std::uint8_t alpha) {
      DisplayList list;
      list.add(Box{{-2, 9, width, 24}, {200, 90, 30, alpha}, 5, kWhite.faded(0.5), 2, kSlate});
      return painted_on_grey(
          {0, 0, 150, 30}, [&](cairo_t* cairo) { painter.paint(cairo, {}, list.items().front()); });
    };
    EXPECT_LE(widest_gap(painted(255), painted(254)), 4) << width;
  }
}

}  // namespace
}  // namespace broadside::desktop
