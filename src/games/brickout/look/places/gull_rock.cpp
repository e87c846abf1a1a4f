// Gull Rock: a fortress on a crag, against the rising moon.
#include "games/brickout/look/places/landscape.h"
#include "games/brickout/look/places/props.h"
#include "games/brickout/look/places/sketches.h"

namespace broadside::brickout {
namespace {

constexpr Colour kCrag = rgb(0x120e26);
constexpr Colour kCragRim = rgb(0x6a5080);

void sketch_battlements(const Pen& pen, const Rect& wall) {
  pen.box(kCrag, wall);
  for (double x = wall.left; x < wall.right() - 3; x += 8) {
    pen.box(kCrag, {x, wall.top - 4, 4.5, 5});
  }
}

void sketch_turret(const Pen& pen, double x, double height, bool has_spire) {
  pen.box(kCrag, {x - 10, -height, 20, height});
  pen.box(kCragRim.faded(0.25), {x - 10, 8 - height, 3, height - 8});
  sketch_battlements(pen, {x - 14, -height, 28.5, 8});
  pen.box(kLamplight.faded(0.8), {x - 1.5, 16 - height, 3, 7});
  if (!has_spire) return;
  const Vec tip{x, -height - 36};
  pen.shape(kCrag, {{x - 12, -height}, tip, {x + 12, -height}});
  pen.line(kCrag, 1, {tip, tip + Vec{0, -14}});
  pen.taper(rgb(0x8c3450), 6, 0.5,
            curve(tip + Vec{0, -11}, tip + Vec{8, -15}, tip + Vec{12, -6}, tip + Vec{22, -11}));
}

void sketch_fortress(const Pen& pen) {
  sketch_battlements(pen, {-84, -24, 165, 40});
  sketch_battlements(pen, {-30, -52, 61, 40});
  sketch_turret(pen, -78, 46, false);
  sketch_turret(pen, -28, 70, true);
  sketch_turret(pen, 22, 92, true);
  sketch_turret(pen, 76, 52, true);
  for (const double x : {-56.0, -8.0, 2.0, 48.0}) pen.box(kLamplight.faded(0.6), {x, -14, 3, 5});
  pen.taper(kCrag, 6, 4, {{-88, -14}, {-108, -19}});  // a cannon
  sketch_land(pen.list,
              {pen.at({-150, 92}), pen.at({-132, 70}), pen.at({-118, 66}), pen.at({-112, 36}),
               pen.at({-98, 24}), pen.at({-94, 4}), pen.at({-40, 8}), pen.at({30, 3}),
               pen.at({92, 6}), pen.at({104, 30}), pen.at({128, 40}), pen.at({140, 66}),
               pen.at({190, 78}), pen.at({214, 92})},
              kCrag, kCragRim.faded(0.6));
  // The stair from the landing, and its lamps.
  const Points stair{{-104, 88}, {-30, 66}, {-76, 44}, {-4, 26}, {-20, 9}};
  pen.line(kCragRim.faded(0.3), 1.6, stair);
  for (const Vec turn : stair) sketch_lamp(pen, turn + Vec{0, -4}, kLamplight.faded(0.8));
  for (const double x : {34.0, 66.0, 98.0}) {
    pen.shape(kCragRim.faded(0.1), {{x, x * 0.3 + 6}, {x + 16, 88}, {x + 2, 60}, {x - 8, 88}});
  }
}

void sketch_sea_arch(const Pen& pen, Colour rock) {
  Points outline{{-92, 0},  {-84, -30}, {-78, -36}, {-74, -78}, {-58, -96}, {-30, -102},
                 {-4, -96}, {26, -100}, {52, -84},  {60, -52},  {70, -40},  {80, 0}};
  extend(outline, curve({38, 0}, {36, -84}, {-40, -92}, {-44, 0}));
  for (Vec& point : outline) point = pen.at(point);
  sketch_land(pen.list, outline, rock, kCragRim);
}

void sketch_sea_stack(const Pen& pen, Colour rock) {
  pen.shape(rock, {{-20, 0},
                   {-14, -28},
                   {-15, -52},
                   {-8, -84},
                   {0, -92},
                   {7, -80},
                   {10, -46},
                   {16, -34},
                   {21, 0}});
  pen.shape(kCragRim.faded(0.25),
            {{0, -92}, {7, -80}, {10, -46}, {16, -34}, {21, 0}, {9, -30}, {3, -52}});
  pen.lens(kMist.faded(0.25), {}, 64, 3);
}

}  // namespace

void sketch_gull_rock(DisplayList& list) {
  sketch_heavens(list, rgb(0x0f0b24), rgb(0x2a1f4e), rgb(0x64406a));
  sketch_stars(list, 340, 3);
  sketch_full_moon(list, {{560, 300}, 92}, rgb(0x82688a), rgb(0xc890c0).faded(0.36));
  for (const Rect& box : {Rect{330, 322, 220, 22}, Rect{630, 236, 260, 26}, Rect{40, 230, 250, 28},
                          Rect{-300, 320, 280, 30}, Rect{880, 350, 240, 24}}) {
    sketch_cloud(list, box, {rgb(0x33255a), rgb(0x74568a)});
  }
  Pen{list}.shape(rgb(0x46325c), hill({-500, kHorizon - 46, 640, 47}, 0.35));
  Pen{list}.shape(rgb(0x46325c), hill({760, kHorizon - 56, 700, 57}, 0.35));
  sketch_water(list, rgb(0x382c5a), rgb(0x0c0c24), rgb(0xc8a8e8));
  sketch_reflection(list, {480, kHorizon + 26, 150, 190}, rgb(0xd0a8d0).faded(0.3));
  sketch_ship(Pen{list, {352, kHorizon + 7}, 0.4}, rgb(0x1e1838), rgb(0x7c6890));
  sketch_sea_arch(Pen{list, {160, kHorizon + 16}}, rgb(0x1c1636));
  for (const Vec at : {Vec{278, 0.5}, Vec{10, 1.25}, Vec{-70, 0.7}, Vec{850, 1.1}, Vec{910, 0.6}}) {
    sketch_sea_stack(Pen{list, {at.x, kHorizon + 24 * at.y}, at.y}, rgb(0x181230));
  }
  sketch_fortress(Pen{list, {575, kHorizon - 66}});
  Pen{list}.lens(kMist.faded(0.22), {606, kHorizon + 26}, 410, 4);
  sketch_gulls(Pen{list, {450, 270}}, rgb(0x9a8cb4), 7);
  sketch_gulls(Pen{list, {150, 310}, 0.7}, rgb(0x8478a4), 5);
}

}  // namespace broadside::brickout
