// Firefly Lagoon: palms, huts on stilts, and water that glows.
#include "games/brickout/look/places/landscape.h"
#include "games/brickout/look/places/props.h"
#include "games/brickout/look/places/sketches.h"

namespace broadside::brickout {
namespace {

constexpr Colour kJungle = rgb(0x04100f);
constexpr Colour kFirefly = rgb(0xc8f078);

// A tower of limestone with a cap of trees.
void sketch_islet(const Pen& pen, Colour rock) {
  Points outline = curve({-30, 0}, {-44, -40}, {-36, -104}, {-4, -108});
  extend(outline, curve({0, -108}, {34, -104}, {44, -40}, {32, 0}));
  pen.shape(rock, outline);
  for (std::size_t at = 7; at + 7 < outline.size(); at += 2) {
    pen.oval(rock, outline[at] + Vec{0, 2}, 11 + at % 3 * 3, 10);
  }
}

void sketch_hut(const Pen& pen) {
  for (const double x : {-20.0, -7.0, 7.0, 20.0}) pen.line(kJungle, 1.8, {{x, 2}, {x, -16}});
  pen.box(kJungle, {-28, -17, 78, 3});
  pen.line(kJungle, 1.5, {{46, 2}, {46, -32}});
  pen.box(rgb(0x14241f), {-19, -37, 38, 20});
  pen.box(kLamplight.faded(0.75), {-11, -31, 7, 14});
  pen.box(kLamplight.faded(0.55), {4, -31, 8, 6});
  pen.shape(kJungle, {{-31, -33}, {-12, -47}, {0, -64}, {12, -47}, {31, -33}});
  sketch_lamp(pen, {46, -33}, kLamplight);
  const Vec foot = pen.at({-20, 3});
  sketch_reflection(pen.list, {foot.x, foot.y, 26, 46}, kLamplight.faded(0.35));
}

void sketch_jellyfish(const Pen& pen, Colour light) {
  pen.glow(light.faded(0.22), {0, 2}, 70, 54);
  pen.shape(light.faded(0.24), curve({-11, 0}, {-11, -14}, {11, -14}, {11, 0}));
  pen.lens(light.faded(0.3), {}, 23, 3);
  for (const double x : {-7.0, -2.0, 3.0, 7.0}) {
    pen.taper(light.faded(0.2), 1.5, 0.2, curve({x, 1}, {x - 6, 10}, {x + 6, 16}, {x - 2, 28}));
  }
}

}  // namespace

void sketch_lagoon(DisplayList& list) {
  sketch_heavens(list, rgb(0x04121a), rgb(0x0b3038), rgb(0x246058));
  sketch_stars(list, 380, 2);
  sketch_full_moon(list, {{470, 372}, 46}, rgb(0x6c8c7a), rgb(0x7fd0a8).faded(0.4));
  sketch_cloud(list, {430, 378, 220, 18}, {rgb(0x1b4c4c), rgb(0x5a8c78)});
  sketch_cloud(list, {170, 290, 230, 22}, {rgb(0x0f373e), rgb(0x2a5c58)});
  for (const Vec at :
       {Vec{330, 0.55}, Vec{385, 0.3}, Vec{610, 0.62}, Vec{900, 0.8}, Vec{-90, 0.7}}) {
    sketch_islet(Pen{list, {at.x, kHorizon + 1}, at.y}, rgb(0x184846));
  }
  for (const Vec at :
       {Vec{262, 0.95}, Vec{205, 0.6}, Vec{672, 1.15}, Vec{-190, 1.3}, Vec{1010, 1.1}}) {
    sketch_islet(Pen{list, {at.x, kHorizon + 1}, at.y}, rgb(0x0d2e30));
  }
  sketch_water(list, rgb(0x14484a), rgb(0x051a24), rgb(0x5fe8d0));
  sketch_reflection(list, {430, kHorizon, 80, 130}, rgb(0xa8d8b0).faded(0.4));
  sketch_hut(Pen{list, {300, kHorizon + 16}, 0.7});
  sketch_hut(Pen{list, {590, kHorizon + 26}, 1, -1});
  Random random(8);
  // None is between the walls, where it could be taken for a ball.
  for (const Vec at : {Vec{-60, 550}, Vec{880, 545}, Vec{130, 690}, Vec{520, 670}, Vec{690, 790},
                       Vec{330, 860}, Vec{90, 1010}, Vec{590, 1080}, Vec{300, 1220}}) {
    const Pen pen{list, at, at.y / 480, 1, random.uniform(-0.4, 0.4)};
    sketch_jellyfish(pen, random.chance(0.4) ? rgb(0xd88cf0) : rgb(0x5fe0f0));
  }
  for (const double side : {1.0, -1.0}) {
    const Pen shore{list, {400 - side * 400, kHorizon + 52}, 1, side};
    Points beach = hill({-820, -60, 1010, 60}, 0.15);
    const Points waterline = curve({190, 0}, {150, 16}, {-300, 34}, {-820, 20});
    extend(beach, waterline);
    for (const double width : {22.0, 12.0, 5.0}) {
      shore.line(rgb(0x4fe8d8).faded(1.1 / width), width, waterline);
    }
    shore.shape(kJungle, beach);
    sketch_palm(Pen{list, shore.at({62, -14}), side > 0 ? 0.95 : 0.7, side}, kJungle);
    sketch_palm(Pen{list, shore.at({-70, -20}), 1.35, side, -0.1 * side}, kJungle);
    sketch_palm(Pen{list, shore.at({-110, -20}), 0.9, -side}, kJungle);
  }
  for (int fly = 0; fly < 44; ++fly) {
    const Vec at = anywhere_in({fly % 2 == 0 ? -160.0 : 590.0, 330, 380, 170}, random);
    sketch_lamp(Pen{list}, at, kFirefly.faded(random.uniform(0.25, 0.7)));
  }
}

}  // namespace broadside::brickout
