// Cape Tempest: a light on a cliff, in rain and a heavy sea.
#include "games/brickout/look/places/landscape.h"
#include "games/brickout/look/places/props.h"
#include "games/brickout/look/places/sketches.h"

namespace broadside::brickout {
namespace {

constexpr Colour kSpray = rgb(0xb4ccd4);
constexpr Colour kCliff = rgb(0x090e15);

// A row of steep waves whose crests lean with the wind.
void sketch_breakers(DisplayList& list, double y, double size, Colour water, Random& random) {
  const Pen pen{list};
  Points outline{{kPanorama.right(), y + 130 * size}, {kPanorama.left, y + 130 * size}};
  std::vector<Points> crests;
  for (double x = kPanorama.left - random.uniform(0, 99); x < kPanorama.right();) {
    const double span = size * random.uniform(110, 190);
    const Vec peak{x + span * 0.68, y - size * random.uniform(14, 32)};
    const Points back = curve({x, y}, {x + span * 0.3, y + 2}, peak + Vec{-span * 0.2, 0}, peak);
    const Points face =
        curve(peak, peak + Vec{-span * 0.03, 10 * size}, {x + span * 0.8, y}, {x + span, y});
    for (std::size_t at = 0; at < back.size(); at += 2) outline.push_back(back[at]);
    for (std::size_t at = 2; at < face.size(); at += 2) outline.push_back(face[at]);
    if (x > -400 && x < 1100) crests.emplace_back(back.begin() + 6, back.end());
    x += span;
  }
  pen.shape(water, outline);
  for (const Points& crest : crests) {
    pen.taper(kSpray.faded(0.3), 0.1, 3.4 * size, crest);
    Pen{list, {-8 * size, 9 * size}}.taper(kSpray.faded(0.07), 0.1, 2.4 * size, crest);
    for (int drop = 0; drop < 3; ++drop) {
      const Vec at = crest.back() + anywhere_in({0, -5, 14, 8}, random) * size;
      pen.oval(kSpray.faded(0.28), at, 2 * size, 1.6 * size);
    }
  }
}

void sketch_headland(DisplayList& list) {
  const Pen pen{list, {660, 356}};
  sketch_lighthouse(Pen{list, pen.at({4, 2}), 1.1}, rgb(0x6c7888), kCliff, 520);
  pen.shape(kCliff, {{30, 4}, {30, -16}, {46, -28}, {62, -16}, {62, 4}});
  pen.box(kLamplight.faded(0.8), {42, -14, 5, 6});
  Points outline{{-116, 150}, {-98, 118}, {-80, 112}, {-70, 74},  {-52, 62},
                 {-54, 30},   {-40, 18},  {-44, 4},   {-20, -1},  {80, 0},
                 {150, -18},  {260, -30}, {420, -70}, {940, -90}, {940, 150}};
  for (Vec& point : outline) point = pen.at(point);
  sketch_land(list, outline, kCliff, rgb(0x3c4c58));
  for (const Vec ledge :
       {Vec{-36, 22}, Vec{-46, 66}, Vec{10, 40}, Vec{70, 24}, Vec{150, 10}, Vec{-4, 88}}) {
    pen.shape(kSpray.faded(0.06),
              {ledge, ledge + Vec{44, -5}, ledge + Vec{16, 8}, ledge + Vec{4, 40}});
  }
  // A wave bursts on its foot.
  Random random(2);
  pen.glow(kSpray.faded(0.4), {-92, 108}, 130, 130);
  for (int drop = 0; drop < 60; ++drop) {
    const Vec way = turned({0, -random.uniform(14, 74)}, (drop - 34) * 0.022);
    const double size = 5.5 - length(way) / 17;
    pen.oval(kSpray.faded(0.26), Vec{-92, 134} + way, size, size);
  }
}

}  // namespace

void sketch_cape(DisplayList& list) {
  sketch_heavens(list, rgb(0x090d14), rgb(0x1e2c38), rgb(0x425862));
  Pen{list}.glow(rgb(0x9cb8c8).faded(0.34), {270, 290}, 560, 330);
  Random random(9);
  for (const double y : {350.0, 250.0, 150.0, 50.0, -90.0, -250.0, -420.0}) {
    const Colour body = rgb(0x0e141e).toward(rgb(0x2a3a46), y / 380);
    for (double x = -620 + random.uniform(0, 200); x < 1200; x += random.uniform(360, 470)) {
      const double lit = std::max(0.1, 0.36 - length(Vec{x, y} - Vec{90, 270}) / 1700);
      sketch_cloud(list, {x, y - random.uniform(40, 90), 400, y > 300 ? 44.0 : 74.0},
                   {body, body.toward(kSpray, lit), {0, -2}});
    }
  }
  sketch_band(list, kHorizon, kPanorama.bottom(), rgb(0x263c46), rgb(0x050a10));
  const auto water_at = [](double y) {
    return rgb(0x263c46).toward(rgb(0x08121a), (y - kHorizon) / 170);
  };
  double y = kHorizon + 4;
  for (int row = 0; y < kPanorama.bottom(); ++row) {
    const double size = std::min(2.2, 0.4 + 0.2 * row);
    if (row == 2) sketch_ship(Pen{list, {250, y - 12}, 0.85, 1, -0.2}, kCliff, rgb(0x64747e));
    if (row == 2) sketch_headland(list);
    sketch_breakers(list, y, size, water_at(y).toward(kSpray, row % 2 * 0.02), random);
    y += 34 * size + (row > 7 ? 40 : 0);
  }
  for (int drop = 0; drop < 300; ++drop) {
    const Vec at =
        anywhere_in(drop % 3 == 0 ? Rect{0, -500, 800, 1600} : Rect{-260, 0, 1320, 600}, random);
    const Vec fall = Vec{0.45, 1} * random.uniform(18, 44);
    Pen{list}.taper(kSpray.faded(random.uniform(0.05, 0.15)), 0.2, 1.1, {at, at + fall});
  }
}

}  // namespace broadside::brickout
