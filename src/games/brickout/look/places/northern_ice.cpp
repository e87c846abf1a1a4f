// The Northern Ice: bergs and a diving whale, under the aurora.
#include "games/brickout/look/places/landscape.h"
#include "games/brickout/look/places/props.h"
#include "games/brickout/look/places/sketches.h"

namespace broadside::brickout {
namespace {

constexpr Colour kAuroraGreen = rgb(0x3ce8a0);
constexpr Colour kIceLight = rgb(0x5688a4);
constexpr Colour kIceShade = rgb(0x1e4064);

// Upright rays, each brightest at the curtain's hem.
void sketch_aurora(DisplayList& list, double hem, double slope, Colour colour, double phase) {
  constexpr double kRay = 5;
  for (double x = -300; x < 1100; x += kRay) {
    const double y = hem + slope * (x - 400) + 44 * roughness(x, 620, phase);
    const double height = 150 + 44 * roughness(x, 83, phase);
    const double ends = std::min(1.0, (700 - std::abs(x - 400)) / 300);
    const Colour light = colour.faded(ends * (0.22 + 0.08 * roughness(x, 210, 2 * phase)));
    const Colour none{colour.red, colour.green, colour.blue, 1};  // a clear one would not fade
    list.add(Box{.rect = {x, y - height, kRay, height}, .fill = none, .fade_to = light});
    list.add(Box{.rect = {x, y, kRay, 16}, .fill = light, .fade_to = none});
  }
}

void sketch_iceberg(const Pen& pen, double haze) {
  const auto hazed = [haze](Colour colour) { return colour.toward(rgb(0x1c4858), haze); };
  const Points outline{{-84, 0},  {-72, -30}, {-54, -38}, {-40, -78}, {-18, -112}, {0, -84},
                       {14, -88}, {34, -46},  {52, -58},  {70, -24},  {88, 0}};
  Points mirrored = outline;
  for (Vec& point : mirrored) point.y *= -0.45;
  pen.shape(kIceLight.faded(0.12), mirrored);
  pen.shape(hazed(kIceShade), outline);
  pen.shape(hazed(kIceLight), {{-18, -112},
                               {-40, -78},
                               {-54, -38},
                               {-72, -30},
                               {-84, 0},
                               {-44, 0},
                               {-30, -40},
                               {-20, -58}});
  const Colour facet = hazed(kIceShade.toward(kIceLight, 0.5));
  pen.shape(facet, {{-18, -112}, {-20, -58}, {-30, -40}, {-44, 0}, {-8, 0}, {-10, -50}});
  pen.shape(facet, {{14, -88}, {0, -84}, {6, -44}, {22, -16}, {16, -52}});
  pen.shape(hazed(kIceLight), {{52, -58}, {34, -46}, {32, 0}, {46, -24}});
  pen.line(hazed(kAuroraGreen).faded(0.35), 1, {outline.begin() + 2, outline.end() - 2});
  pen.lens(kPaper.faded(0.25), {}, 200, 3);
}

void sketch_flukes(const Pen& pen) {
  for (const double side : {1.0, -1.0}) {
    Points half = curve({13, 0}, {6, -16}, {5, -26}, {8, -34});
    extend(half, curve({8, -34}, {24, -38}, {44, -42}, {50, -66}));
    extend(half, curve({50, -66}, {34, -54}, {12, -66}, {-0.5, -50}));
    half.push_back({-0.5, 0});
    const Pen fluke{pen.list, pen.origin, pen.scale, side, pen.tilt};
    fluke.shape(side > 0 ? rgb(0x4a687e) : rgb(0x5c7c90), half);
    for (const double x : {20.0, 29.0, 38.0}) {
      fluke.taper(kPaper.faded(0.2), 1, 0.1, {{x, -32 - x * 0.3}, {x + 1, -6 - x * 0.3}});
    }
  }
  for (const double width : {44.0, 80.0, 124.0}) {
    pen.list.add(
        Oval{Rect::around(pen.origin, width, width * 0.12), {}, kPaper.faded(12 / width), 1.2});
  }
}

}  // namespace

void sketch_northern_ice(DisplayList& list) {
  sketch_heavens(list, rgb(0x040a1a), rgb(0x0a2238), rgb(0x1c5060));
  sketch_stars(list, 320, 7);
  sketch_aurora(list, 130, 0.2, rgb(0x9060e0), 0.37);
  sketch_aurora(list, 280, -0.14, kAuroraGreen, 0.1);
  for (const Rect& box : {Rect{-700, 350, 1000, 103}, Rect{480, 372, 1000, 81}}) {
    sketch_land(list, hill(box, 0.42), rgb(0x163850), rgb(0x4c8898));
  }
  sketch_water(list, rgb(0x123c4c), rgb(0x040e1e), rgb(0x88e0d8));
  sketch_reflection(list, {250, kHorizon, 300, 120}, kAuroraGreen.faded(0.1));
  sketch_iceberg(Pen{list, {330, kHorizon + 3}, 0.36, -1}, 0.55);
  sketch_iceberg(Pen{list, {560, kHorizon + 5}, 0.5}, 0.45);
  sketch_iceberg(Pen{list, {-130, kHorizon + 14}, 0.8, -1}, 0.25);
  sketch_iceberg(Pen{list, {150, kHorizon + 26}, 1.15}, 0.1);
  sketch_iceberg(Pen{list, {740, kHorizon + 34}, 1.4, -1}, 0.1);
  sketch_flukes(Pen{list, {440, kHorizon + 40}, 0.9, 1, 0.12});
  Random random(21);
  for (int count = 0; count < 44; ++count) {
    const Vec at =
        anywhere_in(count % 2 == 0 ? Rect{-260, 490, 1320, 110} : Rect{0, 620, 800, 600}, random);
    const double size = std::sqrt(at.y - kHorizon) * random.uniform(0.04, 0.11);
    const Points floe{{-34, 0}, {-20, -6}, {8, -7}, {36, -2}, {22, 5}, {-12, 6}};
    const double facing = count % 4 < 2 ? 1 : -1;
    Pen{list, at + Vec{0, 3 * size}, size, facing}.shape(rgb(0x0e2440), floe);
    Pen{list, at, size, facing}.shape(kIceShade, floe);
  }
}

}  // namespace broadside::brickout
