// Screens as they were last seen and approved, at a reduced size.
#include <gtest/gtest.h>

#include <filesystem>
#include <set>

#include "desktop/paint/canvas.h"
#include "support/tour.h"

namespace broadside::desktop {
namespace {

// The share of the pixels that differ by more than smoothing can explain.
double share_unlike(const Surface& one, const Surface& other) {
  constexpr int kTolerance = 12;  // out of 255
  if (width_of(one) != width_of(other) || height_of(one) != height_of(other)) return 1;
  const unsigned char* a = cairo_image_surface_get_data(one.get());
  const unsigned char* b = cairo_image_surface_get_data(other.get());
  const int pixels = width_of(one) * height_of(one);
  int unlike = 0;
  for (int pixel = 0; pixel < pixels; ++pixel, a += 4, b += 4) {
    const int gap = std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
    unlike += gap > kTolerance ? 1 : 0;
  }
  return 1.0 * unlike / pixels;
}

void expect_known_pictures(const std::string& device, int width, int height, double scale,
                           std::set<std::string> stops) {
  TestApp shell;
  shell.app.set_shape(ScreenShape::of(width, height));
  const Surface picture = make_surface(CAIRO_FORMAT_RGB24, static_cast<int>(width * scale),
                                       static_cast<int>(height * scale));
  Canvas canvas;
  canvas.use_theme(shell::load_theme("default", shell.disk));
  canvas.set_target(picture, scale);
  tour(shell, device == "phone", [&](const std::string& stop) {
    if (stops.erase(stop) == 0) return;
    DisplayList frame;
    shell.app.draw(frame);
    canvas.paint(std::move(frame));
    const std::string name = fmt::format("{}-{}.png", device, stop);
    const std::string path = in_project("tests/desktop/pictures/" + name);
    const Surface known(cairo_image_surface_create_from_png(path.c_str()), cairo_surface_destroy);
    const double unlike = share_unlike(picture, known);
    if (unlike < 0.001) return;
    canvas.write_png(testing::TempDir() + name);
    ADD_FAILURE() << unlike << " of the pixels differ. If " << testing::TempDir() << name
                  << " looks right, copy it to " << path;
  });
  EXPECT_EQ(stops, std::set<std::string>{});
}

TEST(KnownPictures, OnAPhone) {
  expect_known_pictures("phone", 390, 720, 0.5,
                        {"launcher-new", "book", "words-arcade-playing", "words-classic-ready",
                         "pirates-arcade-cleared", "settings"});
}

TEST(KnownPictures, OnAMonitor) {
  expect_known_pictures("monitor", 1280, 720, 0.3,
                        {"launcher-new", "words-arcade-playing", "words-classic-ready",
                         "brickout-arcade-paused", "pirates-classic-ready"});
}

}  // namespace
}  // namespace broadside::desktop
