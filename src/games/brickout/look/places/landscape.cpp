#include "games/brickout/look/places/landscape.h"

#include <numbers>
#include <utility>

#include "core/sine.h"

namespace broadside::brickout {
namespace {

// Each thing differs from its neighbours, and is the same every time.
Random random_for(const Rect& box) {
  return Random(static_cast<std::int64_t>(box.left * 1000 + box.top));
}

Points billows_in(const Rect& box, Random& random) {
  std::vector<Circle> heaps;
  for (double along = 0.06; along < 0.95; along += random.uniform(0.05, 0.11)) {
    const double swell = 1 - std::abs(2 * along - 1);
    heaps.push_back({{box.left + along * box.width, 0},
                     box.height * (0.12 + 0.88 * swell * random.uniform(0.55, 1))});
  }
  constexpr int kSteps = 90;
  Points outline;
  for (int step = 0; step <= kSteps; ++step) {
    const double x = box.left + box.width * step / kSteps;
    double rise = 0;
    for (const Circle& heap : heaps) {
      const double off = (x - heap.center.x) / (0.07 * box.width + 0.3 * heap.radius);
      if (off * off < 1) {
        rise = std::max(rise, heap.radius * (0.4 + 0.6 * std::sqrt(1 - off * off)));
      }
    }
    outline.push_back({x, box.bottom() - (step % kSteps == 0 ? 0 : rise)});
  }
  return outline;
}

}  // namespace

Vec anywhere_in(const Rect& area, Random& random) {
  const double across = random.uniform(0, area.width);
  return area.top_left() + Vec{across, random.uniform(0, area.height)};
}

double roughness(double x, double stride, double phase) {
  const double turns = x / stride;
  return 0.6 * sine(turns + phase) + 0.28 * sine(2.3 * turns + 3 * phase) +
         0.14 * sine(5.1 * turns + 7 * phase);
}

// It reaches a little under the next band, so that no seam shows.
void sketch_band(DisplayList& list, double top, double bottom, Colour from, Colour to) {
  list.add(Box{.rect = {kPanorama.left, top, kPanorama.width, bottom - top + 2},
               .fill = from,
               .fade_to = to});
}

void sketch_heavens(DisplayList& list, Colour zenith, Colour middle, Colour low) {
  sketch_band(list, kPanorama.top, 0, zenith, {});
  sketch_band(list, 0, 290, zenith, middle);
  sketch_band(list, 290, kHorizon, middle, low);
}

// Most lie over the field, where most screens look.
void sketch_stars(DisplayList& list, int count, std::uint64_t seed) {
  const Pen pen{list};
  Random random(seed);
  for (int star = 0; star < count; ++star) {
    const Vec at = anywhere_in(star % 5 < 2   ? Rect{-260, 0, 1320, 380}
                               : star % 5 < 4 ? Rect{-100, -600, 1000, 600}
                                              : Rect::spanning(kPanorama.top_left(), {1600, 380}),
                               random);
    const Colour light =
        rgb(0xdbe8ff).faded(random.uniform(0.3, 0.9) * std::min(1.0, 1.1 - at.y / 420));
    const double size = random.uniform(1, at.y < 0 ? 2.8 : 2);
    pen.oval(light, at, size, size);
    if (star % 23 != 0) continue;
    pen.lens(light, at, 10, 1);
    Pen{list, at, 1, 1, std::numbers::pi / 2}.lens(light, {}, 10, 1);
  }
}

void sketch_full_moon(DisplayList& list, const Circle& moon, Colour face, Colour halo) {
  const Pen pen{list, moon.center, moon.radius / 50};
  pen.glow(halo, {}, 330, 330);
  pen.oval(face, {}, 100, 100);
  const Colour shade = face.toward(kInk, 0.6).faded(0.07);
  for (const Circle& sea : {Circle{{-14, -20}, 17}, Circle{{14, -14}, 12}, Circle{{-26, 6}, 13},
                            Circle{{22, 12}, 9}, Circle{{-4, 26}, 7}, Circle{{2, 2}, 4}}) {
    for (const double spread : {1.5, 2.0, 2.4}) {
      pen.oval(shade, sea.center, spread * sea.radius, spread * sea.radius * 0.85);
    }
  }
}

void sketch_crescent(DisplayList& list, const Circle& moon, Colour face) {
  const Pen pen{list, moon.center, moon.radius, 1, 0.55};
  pen.glow(face.faded(0.25), {}, 7, 7);
  pen.oval(face.faded(0.06), {}, 2, 2);
  Points outline = curve({0, -1}, {1.33, -1}, {1.33, 1}, {0, 1});
  extend(outline, curve({0, 1}, {0.75, 0.65}, {0.75, -0.65}, {0, -1}));
  pen.shape(face, std::move(outline));
}

void sketch_cloud(DisplayList& list, const Rect& box, const CloudColours& colours) {
  Random random = random_for(box);
  const Pen pen{list};
  const Pen lit{list, colours.light};
  const Rect front{box.left + random.uniform(0, 0.3) * box.width, box.top + 0.45 * box.height,
                   0.7 * box.width, 0.55 * box.height};
  for (const Rect& heap : {box, front}) {
    const Points outline = billows_in(heap, random);
    lit.shape(colours.rim, outline);
    Pen{list, colours.light * 0.2}.shape(colours.body.toward(colours.rim, 0.25), outline);
    Pen{list, colours.light * -1.5}.shape(colours.body, outline);
  }
  for (const double side : {0.0, -0.3, 0.35}) {
    const Vec at{box.center().x + side * box.width,
                 box.bottom() + std::abs(side) * random.uniform(20, 45)};
    const double length = box.width * (side == 0 ? 1.3 : 0.6);
    lit.lens(colours.rim.faded(side == 0 && colours.light.y < 0 ? 0 : 0.6), at, length,
             side == 0 ? 9 : 3);
    pen.lens(colours.body, at, length, side == 0 ? 9 : 3);
  }
}

Points hill(const Rect& box, double jaggedness) {
  const double phase = random_for(box).uniform(0, 1);
  const int steps = static_cast<int>(box.width / 9) + 8;
  Points outline;
  for (int step = 0; step <= steps; ++step) {
    const double along = 1.0 * step / steps;
    const double x = box.left + along * box.width;
    const double rise = sine(along / 2) * (1 - jaggedness + jaggedness * roughness(x, 150, phase));
    outline.push_back({x, box.bottom() - box.height * std::max(0.0, rise)});
  }
  return outline;
}

void sketch_land(DisplayList& list, const Points& outline, Colour land, Colour rim) {
  Pen{list, {0.6, -1.4}}.shape(rim, outline);
  Pen{list}.shape(land, outline);
}

void sketch_water(DisplayList& list, Colour far, Colour near, Colour ripple) {
  sketch_band(list, kHorizon, 620, far, near);
  sketch_band(list, 620, kPanorama.bottom(), near, near.toward(kBlack, 0.5));
  const Pen pen{list};
  Random random(3);
  // Swells spread out and lengthen as they come nearer.
  for (double depth = 4; kHorizon + depth < kPanorama.bottom();
       depth += 3 + 1.8 * std::sqrt(depth)) {
    const double size = std::sqrt(depth) / 10;
    const double phase = random.uniform(0, 1);
    Points crest;
    for (double x = kPanorama.left; x <= kPanorama.right(); x += depth < 160 ? 24 : 48) {
      crest.push_back({x, kHorizon + depth + 3.2 * size * roughness(x, 150 + 170 * size, phase)});
    }
    Pen{list, {0, 2.5 * size}}.taper(kBlack.faded(0.1), 5 * size, 5 * size, crest);
    pen.taper(ripple.faded(0.09), 0.4 + size, 0.4 + size, crest);
    const double reach = depth < 160 ? 300 : 40;
    for (double x = -reach; x < kField.width + reach; x += random.uniform(40, 150 + 120 * size)) {
      const Vec at{x, kHorizon + depth + size * random.uniform(4, 12)};
      const double length = (14 + 36 * size) * random.uniform(0.6, 1.4);
      pen.lens(ripple.faded(random.uniform(0.08, 0.22)), at, length, 0.6 + size, 1.6 * size);
    }
  }
}

void sketch_reflection(DisplayList& list, const Rect& box, Colour light) {
  Random random = random_for(box);
  for (double depth = 1; depth < box.height; depth += 1.2 + depth * 0.035) {
    const double share = depth / box.height;
    const double width = box.width * (0.7 + 0.8 * share);
    const Vec at{box.center().x + width * random.uniform(-0.35, 0.35), box.top + depth};
    const double length = width * random.uniform(0.25, 0.8);
    Pen{list}.lens(light.faded((1 - share) * random.uniform(0.4, 1)), at, length,
                   1 + depth * 0.014);
  }
}

}  // namespace broadside::brickout
