// Wreckers' Shoal: dead ships in a green fog, and what sank them.
#include <utility>

#include "games/brickout/look/places/landscape.h"
#include "games/brickout/look/places/props.h"
#include "games/brickout/look/places/sketches.h"

namespace broadside::brickout {
namespace {

constexpr Colour kWisp = rgb(0x8cf0c0);
constexpr Colour kRottenWood = rgb(0x060e10);

void sketch_rag(const Pen& pen, Vec head, double half, Colour canvas, Random& random) {
  Points rag{head + Vec{half, 0}, head + Vec{-half, 0}};
  for (int tear = 0; tear <= 8; ++tear) {
    const double drop =
        half * (tear % 2 == 0 ? random.uniform(0.8, 1.5) : random.uniform(0.3, 0.7));
    rag.push_back(head + Vec{half * (tear / 4.0 - 1) + drop * 0.15, drop});
  }
  pen.shape(canvas, rag);
}

void sketch_wreck(const Pen& pen, Colour wood, Random& random) {
  for (const Vec top : {Vec{-34, -150}, Vec{30, -112}}) {
    pen.taper(wood, 4.5, 2, {{top.x, -10}, top});
    pen.line(wood, 0.7, curve(top, top + Vec{-12, 70}, {top.x - 30, -50}, {top.x - 52, -44}));
    for (const double share : {0.14, 0.48}) {
      const Vec head{top.x, top.y * (1 - share)};
      const double half = 16 + 26 * share;
      sketch_rag(pen, head, half, wood.toward(kWisp, 0.24).faded(0.8), random);
      pen.line(wood, 2.2, {head + Vec{-half - 4, 0}, head + Vec{half + 4, 0}});
    }
  }
  pen.shape(wood, {{-96, -56},
                   {-62, -52},
                   {-58, -36},
                   {-10, -28},
                   {22, -28},
                   {16, -20},
                   {36, -16},
                   {28, -8},
                   {46, 0},
                   {40, 22},
                   {-72, 22},
                   {-90, -20}});
  for (const double x : {48.0, 62.0, 76.0, 90.0}) {
    pen.taper(wood, 5, 2, curve({x - 10, 22}, {x, 4}, {x + 4, -10}, {x, x * 0.2 - 46}));
  }
  for (const double x : {-86.0, -77.0, -68.0}) {
    pen.shape(kWisp.faded(0.55), {{x, -46}, {x + 5, -46}, {x + 5, -38}, {x, -38}});
  }
  sketch_lamp(pen, {-100, -62}, kWisp);
}

// It rises, and curls at its tip.
void sketch_tentacle(const Pen& pen) {
  Points spine = curve({0, 6}, {-34, -50}, {34, -90}, {8, -150});
  for (int step = 1; step <= 16; ++step) {
    spine.push_back(Vec{-14, -141} + turned({22, -9}, -0.42 * step) * (1 - step / 20.0));
  }
  Pen{pen.list, pen.origin + Vec{1.4, -0.8}, pen.scale, pen.facing}.taper(rgb(0x3c6c60), 27, 1,
                                                                          spine);
  pen.taper(rgb(0x141828), 27, 1, spine);
  for (std::size_t at = 1; at < 22; ++at) {
    const Vec along = spine[at + 1] - spine[at];
    const double size = 6 - at * 0.19;
    pen.oval(rgb(0x3a4458), spine[at] + with_length({along.y, -along.x}, 8 - at * 0.26), size,
             size);
  }
  pen.lens(kWisp.faded(0.25), {0, 6}, 64, 5);
}

void sketch_fog_bank(DisplayList& list, double y, double thickness, Random& random) {
  for (double x = -420; x < 1220; x += random.uniform(110, 190)) {
    const Vec at{x, y + random.uniform(-12, 12)};
    Pen{list}.glow(kWisp.faded(thickness), at, 380, 64);
    Pen{list}.lens(kWisp.faded(thickness * 0.2), at, 260, 5, 2);
  }
}

}  // namespace

void sketch_shoal(DisplayList& list) {
  sketch_heavens(list, rgb(0x060e10), rgb(0x122a2a), rgb(0x305444));
  sketch_stars(list, 180, 8);
  sketch_full_moon(list, {{250, 270}, 74}, rgb(0x64846c), kWisp.faded(0.26));
  for (const Rect& box : {Rect{200, 290, 280, 24}, Rect{20, 214, 240, 20}, Rect{540, 190, 300, 30},
                          Rect{-320, 300, 280, 28}, Rect{820, 300, 280, 26}}) {
    sketch_cloud(list, box, {rgb(0x142c2c), rgb(0x426452)});
  }
  Random random(13);
  for (const double x : {-170.0, 400.0, 500.0, 930.0}) {
    const Pen pen{list,
                  {x, kHorizon},
                  random.uniform(0.35, 0.55),
                  x > 450 ? -1.0 : 1.0,
                  x > 450 ? -0.25 : 0.2};
    sketch_wreck(pen, rgb(0x1e3c36), random);
  }
  sketch_water(list, rgb(0x1e3e38), rgb(0x050e12), kWisp);
  sketch_reflection(list, {200, kHorizon, 100, 170}, kWisp.faded(0.22));
  sketch_fog_bank(list, kHorizon - 4, 0.16, random);
  // The water hides what is under it.
  DisplayList wreck;
  sketch_wreck(Pen{wreck, {200, kHorizon + 22}, 1.15, 1, 0.2}, kRottenWood, random);
  list.add_scaled(std::move(wreck), 1, {}, Rect::spanning({}, {800, kHorizon + 32}));
  Pen{list}.lens(kWisp.faded(0.2), {205, kHorizon + 32}, 270, 4);
  sketch_tentacle(Pen{list, {585, kHorizon + 22}, 0.7, -1});
  sketch_tentacle(Pen{list, {690, kHorizon + 44}, 1.25});
  sketch_tentacle(Pen{list, {830, kHorizon + 60}, 1, -1});
  sketch_tentacle(Pen{list, {-50, kHorizon + 70}, 1.1, -1});
  sketch_fog_bank(list, kHorizon + 44, 0.08, random);
  for (int wisp = 0; wisp < 12; ++wisp) {
    sketch_lamp(Pen{list}, anywhere_in({wisp * 100.0 - 200, 380, 80, 90}, random),
                kWisp.faded(0.45));
  }
}

}  // namespace broadside::brickout
