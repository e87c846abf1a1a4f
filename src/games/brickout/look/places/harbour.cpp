// Lantern Harbour: a town on a hill, at dusk as the voyage sets out and at sunrise as it ends.
#include <array>
#include <utility>

#include "games/brickout/look/places/landscape.h"
#include "games/brickout/look/places/props.h"
#include "games/brickout/look/places/sketches.h"

namespace broadside::brickout {
namespace {

struct TownColours {
  Colour haze;
  Colour land;
  Colour wall;
  Colour roof;
};

void sketch_house(const Pen& pen, double width, double height, const TownColours& colours,
                  Random& random) {
  constexpr std::array kPaints{rgb(0xa8553a), rgb(0x3f7f8c), rgb(0xb99a5c), rgb(0x6c5a94)};
  const Colour wall = colours.wall.toward(kPaints.at(random.below(4)), 0.2);
  const double ridge = -height - width * random.uniform(0.3, 0.55);
  pen.box(colours.roof, {width * 0.68, ridge, 3.5, 14});
  pen.box(wall, {0, -height, width, height + 30});
  pen.box(kBlack.faded(0.22), {0, -height, width * 0.2, height + 30});
  pen.shape(colours.roof, {{-2.5, 1 - height}, {width / 2, ridge}, {width + 2.5, 1 - height}});
  for (double y = 5 - height; y < -5; y += 10) {
    for (const double x : {width * 0.3, width * 0.64}) {
      const bool is_lit = random.chance(0.5);
      pen.box(is_lit ? kLamplight.faded(random.uniform(0.45, 0.9)) : colours.roof, {x, y, 3.4, 5});
    }
  }
}

void sketch_town(DisplayList& list, const TownColours& colours) {
  sketch_land(list, hill({-620, 290, 960, kHorizon - 286}, 0.12), colours.land, colours.haze);
  const Pen church{list, {118, 384}};
  church.box(colours.wall, {-9, -52, 18, 70});
  church.shape(colours.roof, {{-12, -51}, {-3, -72}, {0, -100}, {3, -72}, {12, -51}});
  church.oval(kLamplight.faded(0.75), {0, -40}, 8, 8);
  church.line(colours.roof, 0.9, {{0, -43}, {0, -40}, {2, -39}});
  Random random(12);
  for (int tier = 3; tier >= 0; --tier) {
    TownColours hazed = colours;
    hazed.wall = colours.wall.toward(colours.land, 0.2 * tier);
    for (double x = -300 + 40 * tier; x < 270 - 62 * tier;) {
      const double width = random.uniform(21, 32);
      const double climb = tier * (24 - 0.03 * std::abs(x));
      sketch_house(Pen{list, {x, kHorizon - 4 - climb}}, width, random.uniform(20, 36), hazed,
                   random);
      x += width + random.uniform(1, 4 + 8 * tier);
    }
  }
}

void sketch_quay(DisplayList& list, const TownColours& colours) {
  const Pen pen{list, {0, kHorizon}};
  pen.box(colours.roof, {kPanorama.left, -3, 1110, 30});
  pen.box(colours.wall, {kPanorama.left, -3, 1110, 2});
  for (double x = -290; x < 300; x += 34) pen.oval(kBlack.faded(0.5), {x, 19}, 17, 16);
  pen.box(colours.roof, {300, 6, 92, 4});
  for (double x = 318; x < 392; x += 17) pen.box(colours.roof, {x, 2, 2.5, 27});
  for (double x = -160; x < 390; x += 90) {
    pen.line(colours.roof, 1.6, {{x, 8}, {x, -22}});
    sketch_lamp(pen, {x, -23}, kLamplight);
    sketch_reflection(list, {x - 11, kHorizon + 30, 22, 62}, kLamplight.faded(0.4));
  }
  for (const Vec at : {Vec{120, 52}, Vec{246, 43}, Vec{-70, 60}}) {
    const Pen boat{list, pen.at(at), at.y / 50};
    boat.shape(colours.roof, {{-22, -7}, {0, -5}, {25, -9}, {17, 1}, {-18, 1}});
    boat.line(colours.roof, 1.2, {{0, -5}, {0, -44}});
    boat.line(colours.roof, 0.5, {{-21, -7}, {0, -44}, {24, -9}});
    boat.lens(colours.haze, {-9, -11}, 21, 3.5);
  }
}

void sketch_port(DisplayList& list, const TownColours& colours, Colour tower, double beam) {
  sketch_town(list, colours);
  sketch_quay(list, colours);
  sketch_lighthouse(Pen{list, {690, kHorizon - 8}}, tower, colours.roof, beam);
  sketch_land(list, hill({720, kHorizon - 70, 800, 86}, 0.2), colours.land, colours.haze);
  sketch_land(list, hill({620, kHorizon - 22, 190, 40}, 0.2), colours.roof, colours.haze);
  sketch_reflection(list, {675, kHorizon + 20, 30, 90}, kLamplight.faded(0.35));
}

void sketch_firework(const Pen& pen, Colour colour) {
  pen.glow(colour.faded(0.3), {}, 150, 150);
  for (int ray = 0; ray < 36; ++ray) {
    const Vec way = turned({ray % 2 == 0 ? 50.0 : 33.0, 0}, ray * 0.1745);
    const Vec tip = way + Vec{0, 7};
    pen.taper(colour.faded(0.8), 0.1, 1.7, curve(way * 0.2, way * 0.5, way * 0.8, tip));
    pen.oval(colour.toward(kWhite, 0.6), tip + way * 0.08, 2.6, 2.6);
  }
}

}  // namespace

void sketch_harbour(DisplayList& list) {
  sketch_heavens(list, rgb(0x0a1022), rgb(0x1a2f4e), rgb(0x5b4f5c));
  sketch_stars(list, 330, 1);
  sketch_crescent(list, {{610, 130}, 26}, rgb(0xcfc8b0));
  Pen{list}.glow(rgb(0xe08a4a).faded(0.6), {500, kHorizon}, 760, 190);
  const CloudColours cloud{rgb(0x27334f), rgb(0x7d5a58), {0, 1.4}};
  for (const Rect& box : {Rect{430, 340, 250, 26}, Rect{180, 262, 230, 28}, Rect{740, 290, 260, 30},
                          Rect{-230, 220, 240, 26}}) {
    sketch_cloud(list, box, cloud);
  }
  Pen{list}.shape(rgb(0x393c52), hill({220, kHorizon - 30, 260, 31}, 0.3));
  sketch_water(list, rgb(0x2b3a52), rgb(0x0a1424), rgb(0x9db4d6));
  sketch_reflection(list, {440, kHorizon, 120, 110}, rgb(0xe09a62).faded(0.36));
  sketch_port(list, {rgb(0x434660), rgb(0x161d33), rgb(0x222840), rgb(0x0c1020)}, rgb(0x6a7490),
              330);
  sketch_ship(Pen{list, {520, kHorizon + 22}, 0.72}, rgb(0x0c1020), rgb(0x77748a));
  sketch_gulls(Pen{list, {370, 350}, 0.7}, rgb(0x0f1528), 5);
}

// It stands higher than at dusk, so that the last card covers only water.
void sketch_homecoming(DisplayList& list) {
  sketch_band(list, kPanorama.bottom() - 200, kPanorama.bottom(), rgb(0x0c1a30), {});
  DisplayList dawn;
  sketch_heavens(dawn, rgb(0x1c2a58), rgb(0x7c6a9a), rgb(0xffc48a));
  sketch_stars(dawn, 120, 1);
  const Pen sun{dawn, {470, kHorizon - 8}};
  for (int ray = -5; ray <= 5; ++ray) {
    Pen{dawn, sun.origin, 1, 1, ray * 0.27}.shape(kPaper.faded(0.045),
                                                  {{}, {-70, -1250}, {70, -1250}});
  }
  sun.glow(rgb(0xffe2a0), {}, 560, 330);
  sun.oval(rgb(0xfff4d0), {}, 96, 96);
  for (const Rect& box : {Rect{540, 330, 240, 26}, Rect{170, 300, 210, 24}, Rect{800, 270, 260, 30},
                          Rect{-230, 240, 240, 26}}) {
    sketch_cloud(dawn, box, {rgb(0xb58a9c), rgb(0xffdcaa), {0, 1.6}});
  }
  sketch_firework(Pen{dawn, {210, 225}}, kLantern);
  sketch_firework(Pen{dawn, {385, 205}, 0.6}, rgb(0x8ff0d0));
  sketch_firework(Pen{dawn, {640, 230}, 0.85}, rgb(0xffa0b0));
  sketch_firework(Pen{dawn, {480, 20}, 1.5}, kLantern);
  sketch_water(dawn, rgb(0xb08c94), rgb(0x1c3458), kPaper);
  sketch_reflection(dawn, {410, kHorizon, 120, 260}, rgb(0xffe9b8).faded(0.9));
  sketch_port(dawn, {rgb(0xe0a88c), rgb(0x4a4468), rgb(0x8a7486), rgb(0x34283e)}, rgb(0xf0dcc8), 0);
  sketch_ship(Pen{dawn, {545, kHorizon + 40}, 1.35, -1}, rgb(0x2c1e2c), rgb(0xfff0d8));
  sketch_gulls(Pen{dawn, {350, 350}}, rgb(0xfff0d8), 7);
  list.add_scaled(std::move(dawn), 1, {0, -130}, kPanorama);
}

}  // namespace broadside::brickout
