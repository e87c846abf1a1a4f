// Shapes that are painted pixel by pixel must look as Cairo would paint them.
#include <gtest/gtest.h>

#include <functional>
#include <numbers>

#include "core/random.h"
#include "desktop/paint/painter.h"

namespace broadside::desktop {
namespace {

constexpr Rect kShapesClip{7, 5, 180, 140};

// Cairo samples each pixel, where we work out areas, so single pixels of an edge may differ by
// `tolerance` out of 255. The light that they all add up to may not. Both paint white on black.
void expect_as_by_cairo(const Primitive& primitive, int tolerance,
                        const std::function<void(cairo_t*)>& paint) {
  const Surface theirs = make_surface(CAIRO_FORMAT_RGB24, 200, 150);
  const Context cairo(cairo_create(theirs.get()));
  cairo_rectangle(cairo.get(), kShapesClip.left, kShapesClip.top, kShapesClip.width,
                  kShapesClip.height);
  cairo_clip(cairo.get());
  cairo_set_tolerance(cairo.get(), 0.01);
  cairo_set_line_join(cairo.get(), CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap(cairo.get(), CAIRO_LINE_CAP_ROUND);
  cairo_set_source_rgb(cairo.get(), 1, 1, 1);
  paint(cairo.get());
  cairo_surface_flush(theirs.get());

  const Surface ours = make_surface(CAIRO_FORMAT_RGB24, 200, 150);
  DisplayList list;
  list.add(primitive);
  Painter().paint(Target(ours).within(kShapesClip), {}, list.items());

  int widest_gap = 0;
  double our_light = 0;
  double their_light = 0;
  for (int at = 0; at < 200 * 150; ++at) {
    const auto our_blue = static_cast<int>(row_of<Pixel>(ours, 0)[at] & 0xff);
    const auto their_blue = static_cast<int>(row_of<Pixel>(theirs, 0)[at] & 0xff);
    widest_gap = std::max(widest_gap, std::abs(our_blue - their_blue));
    our_light += our_blue;
    their_light += their_blue;
  }
  EXPECT_LE(widest_gap, tolerance);
  EXPECT_NEAR(our_light / their_light, 1, 0.03);
}

void trace_ellipse(cairo_t* cairo, const Rect& rect) {
  cairo_translate(cairo, rect.center().x, rect.center().y);
  cairo_scale(cairo, rect.width / 2, rect.height / 2);
  cairo_arc(cairo, 0, 0, 1, 0, 2 * std::numbers::pi);
  cairo_close_path(cairo);
  cairo_identity_matrix(cairo);
}

void trace_round_box(cairo_t* cairo, const Rect& rect, double radius) {
  radius = std::min(radius, rect.width / 2);
  const Rect centers = rect.grown(-radius);
  double angle = 0;
  for (const Vec center : {centers.bottom_right(), Vec{centers.left, centers.bottom()},
                           centers.top_left(), Vec{centers.right(), centers.top}}) {
    cairo_arc(cairo, center.x, center.y, radius, angle, angle + std::numbers::pi / 2);
    angle += std::numbers::pi / 2;
  }
  cairo_close_path(cairo);
}

// It does not cross itself, and may reach past any side of the clip.
std::vector<Vec> any_star(Random& random) {
  const int count = 3 + random.below(12);
  std::vector<Vec> points;
  for (int point = 0; point < count; ++point) {
    const double angle = 2 * std::numbers::pi * (point + random.uniform(0, 0.3)) / count;
    points.push_back(Vec{100, 75} + turned({random.uniform(50, 130), 0}, angle));
  }
  return points;
}

TEST(PaintedShapes, PolygonsAndTheirLines) {
  Random random(1);
  for (int count = 0; count < 60; ++count) {
    SCOPED_TRACE(count);
    const std::vector<Vec> points = any_star(random);
    const double width = random.uniform(0.8, 14);
    const bool is_closed = count % 2 == 0;
    const auto trace = [&](cairo_t* cairo) {
      for (const Vec point : points) cairo_line_to(cairo, point.x, point.y);
      if (is_closed) cairo_close_path(cairo);
    };
    expect_as_by_cairo(Path{.points = points, .fill = kWhite}, 20, [&](cairo_t* cairo) {
      trace(cairo);
      cairo_fill(cairo);
    });
    expect_as_by_cairo(Path{points, {}, kWhite, width, is_closed}, 40, [&](cairo_t* cairo) {
      trace(cairo);
      cairo_set_line_width(cairo, width);
      cairo_stroke(cairo);
    });
  }
}

TEST(PaintedShapes, LinesThatStayPutOrCrossOrRunFarAway) {
  for (const std::vector<Vec>& points :
       std::vector<std::vector<Vec>>{{{50, 50}, {50, 50}},
                                     {{20, 30}, {90, 30}, {90, 30}, {40, 30}},
                                     {{20, 20}, {120, 120}, {120, 20}, {20, 120}},
                                     {{60, 60}, {62, 60}, {62, 62}, {60, 63}},
                                     {{-20'000, 40}, {20'000, 110}}}) {
    SCOPED_TRACE(points.back().y);
    // Where two edges of a line cross in one pixel, their shares are added: a half may become a
    // whole.
    expect_as_by_cairo(Path{points, {}, kWhite, 12}, 128, [&](cairo_t* cairo) {
      for (const Vec point : points) cairo_line_to(cairo, point.x, point.y);
      cairo_set_line_width(cairo, 12);
      cairo_stroke(cairo);
    });
  }
}

TEST(PaintedShapes, OvalsAndTheirRims) {
  for (const Rect& rect : {Rect{30.3, 8.6, 120, 120}, Rect{-50, 130, 300, 25},
                           Rect{100, -9, 150, 40}, Rect{40, 30, 9, 9}, Rect{40.2, 30, 2, 2}}) {
    SCOPED_TRACE(rect.width);
    expect_as_by_cairo(Oval{rect, kWhite}, 20, [&](cairo_t* cairo) {
      trace_ellipse(cairo, rect);
      cairo_fill(cairo);
    });
    for (const double width : {0.5, 2.0, 2.75, 4.0}) {
      if (width > rect.width) continue;  // Cairo leaves a hole where there should be none
      expect_as_by_cairo(Oval{rect, {}, kWhite, width}, 32, [&](cairo_t* cairo) {
        trace_ellipse(cairo, rect);
        cairo_set_line_width(cairo, width);
        cairo_stroke(cairo);
      });
    }
  }
}

TEST(PaintedShapes, RoundBoxesOfAnyWidth) {
  for (const double width : {6, 10, 11, 12, 13, 60, 250}) {
    SCOPED_TRACE(width);
    const Rect rect{5, 9, width, 24};
    expect_as_by_cairo(Box{rect, kWhite, 5, {}, 1, kBlack.faded(0.5)}, 20, [&](cairo_t* cairo) {
      const Owned<cairo_pattern_t, cairo_pattern_destroy> fade(
          cairo_pattern_create_linear(0, rect.top, 0, rect.bottom()));
      cairo_pattern_add_color_stop_rgb(fade.get(), 0, 1, 1, 1);
      cairo_pattern_add_color_stop_rgba(fade.get(), 1, 0, 0, 0, 0.5);
      cairo_set_source(cairo, fade.get());
      trace_round_box(cairo, rect, 5);
      cairo_fill(cairo);
    });
    expect_as_by_cairo(Box{rect, {}, 5, kWhite, 2}, 20, [&](cairo_t* cairo) {
      trace_round_box(cairo, rect.grown(-1), 4);
      cairo_stroke(cairo);
    });
  }
}

TEST(PaintedShapes, AGlow) {
  expect_as_by_cairo(Glow{{-20, 10, 240, 120}, kWhite}, 4, [](cairo_t* cairo) {
    const Owned<cairo_pattern_t, cairo_pattern_destroy> light(
        cairo_pattern_create_radial(0, 0, 0, 0, 0, 1));
    for (int stop = 0; stop <= 32; ++stop) {
      const double nearness = 1 - stop / 32.0;
      cairo_pattern_add_color_stop_rgba(light.get(), stop / 32.0, 1, 1, 1, nearness * nearness);
    }
    cairo_translate(cairo, 100, 70);
    cairo_scale(cairo, 120, 60);
    cairo_set_source(cairo, light.get());
    cairo_paint(cairo);
  });
}

TEST(PaintedShapes, TurnedText) {
  for (const double angle : {0.0, 0.01, 0.7, std::numbers::pi / 2, -2.5}) {
    SCOPED_TRACE(angle);
    const Text text{
        .text = "Quay", .rect = {0, 20, 91, 50}, .size = 36, .colour = kWhite, .angle = angle};
    const Surface mask = TextRenderer().render(text, 36, 91, 50);
    expect_as_by_cairo(text, 6, [&](cairo_t* cairo) {
      cairo_translate(cairo, 45.5, 45);
      cairo_rotate(cairo, angle);
      cairo_mask_surface(cairo, mask.get(), -45.5, -25);
    });
  }
}

}  // namespace
}  // namespace broadside::desktop
