#include "games/brickout/look/surround.h"

#include "core/random.h"
#include "draw/parts/scenery.h"
#include "games/brickout/look/places/landscape.h"

namespace broadside::brickout {
namespace {

// These carry on the default theme's backdrop.
constexpr double kDuskLine = 220;
constexpr double kSeaLine = 478;
constexpr Colour kNightSky = rgb(0x0c111c);
constexpr Colour kLowSky = rgb(0x1b3a48);
constexpr Colour kFarShore = rgb(0x11222d);
constexpr Colour kNightSea = rgb(0x0b1821);

void sketch_sky(DisplayList& list, const Rect& area) {
  list.add(Box{area, kNightSky});
  list.add(Box{.rect = {area.left, kDuskLine, area.width, kSeaLine - kDuskLine + 1},
               .fill = kNightSky,
               .fade_to = kLowSky});
  Random random(1981);
  const Rect sky = Rect::spanning(kPanorama.top_left(), {kPanorama.right(), 390});
  for (int star = 0; star < 1500; ++star) {
    const Vec at = anywhere_in(sky, random);
    const double size = random.uniform(0.9, star % 9 == 0 ? 3 : 1.7);
    list.add(Oval{Rect::around(at, size, size), kPaper.faded(random.uniform(0.15, 0.6))}, area);
  }
  const Rect moon = Rect::around({-70, 330}, 40, 40);
  Path crescent{.fill = kPaper.faded(0.9), .closed = true};
  for (int step = -12; step < 36; ++step) {
    const Vec rim = turned({20, 0}, step * 0.1309);
    crescent.points.push_back(moon.center() +
                              turned({std::abs(rim.x) * (step < 12 ? 1 : 0.35), rim.y}, 0.5));
  }
  list.add(Glow{moon.grown(44), kPaper.faded(0.2)});
  list.add(std::move(crescent));
}

void sketch_sea(DisplayList& list, const Rect& area) {
  Random random(4);
  Path shore{.points = {{kPanorama.right(), kSeaLine + 1}, {kPanorama.left, kSeaLine + 1}},
             .fill = kFarShore,
             .closed = true};
  for (double x = kPanorama.left; x <= kPanorama.right(); x += 40) {
    const double height = std::max(0.0, 46 - 0.06 * std::abs(x - kField.center().x));
    shore.points.push_back({x, kSeaLine - height * random.uniform(0.7, 1.3)});
  }
  list.add(std::move(shore));
  const Rect sea = Rect::spanning({kPanorama.left, kSeaLine}, kPanorama.bottom_right());
  list.add(Box{sea, kNightSea}, area);
  // Ripples lengthen and spread out as they come nearer.
  for (int ripple = 0; ripple < 900; ++ripple) {
    const double near = std::pow(random.uniform(0.05, 1), 2.4);
    const Vec at{random.uniform(sea.left, sea.right()), kSeaLine + near * sea.height};
    const double span = 6 + 34 * std::sqrt(near);
    Path wave{.stroke = kSeaGreen.faded(random.uniform(0.07, 0.2)), .width = 0.7 + 1.4 * near};
    for (int step = -4; step <= 4; ++step) {
      const double trough = step % 4 == 0 ? 0 : 0.07 + 0.025 * (1 - std::abs(step) % 2);
      wave.points.push_back(at + Vec{step / 4.0, trough} * span);
    }
    list.add(std::move(wave), area);
  }
}

}  // namespace

void draw_surround(DisplayList& list, const View& view) {
  const auto sketch = [](DisplayList& surround, const Rect& area) {
    sketch_sky(surround, area);
    sketch_sea(surround, area);
    surround.add(Box{kField.grown(6), kBlack.faded(0.35), 6});
    surround.add(Box{kField.grown(2), rgb(0x8a6a2c), 2});
  };
  if (kField.encloses(view.framing.visible)) return;
  draw_scenery(list, view, "surround", kNightSky, sketch, kField.grown(-2));
}

}  // namespace broadside::brickout
