// Ember Isle: a volcano, whose lava runs down to the sea.
#include "games/brickout/look/places/landscape.h"
#include "games/brickout/look/places/props.h"
#include "games/brickout/look/places/sketches.h"

namespace broadside::brickout {
namespace {

constexpr Colour kBasalt = rgb(0x160a12);
constexpr Colour kLava = rgb(0xe8541e);
constexpr Vec kCrater{520, 286};

// It widens and darkens as the wind takes it. Each puff is lit from below.
void sketch_plume(DisplayList& list, Random& random) {
  const Points path = curve(kCrater, kCrater + Vec{16, -150}, {360, 90}, {130, -130});
  for (int at = static_cast<int>(path.size()) - 1; at >= 0; --at) {
    const double heat = std::pow(1 - at / 17.0, 2.5);
    const Colour smoke = rgb(0x1e1019).toward(rgb(0x58221e), heat);
    for (int puff = 0; puff < 4; ++puff) {
      const double size = (26 + at * 7) * random.uniform(0.7, 1.1);
      const Vec center = path[at] + anywhere_in({-0.6, -0.3, 1.2, 0.4}, random) * size;
      Pen{list}.oval(smoke.toward(kLava, 0.06 + 0.25 * heat), center + Vec{0.6, 2}, size,
                     size * 0.8);
      Pen{list}.oval(smoke, center, size, size * 0.8);
    }
  }
}

void sketch_lava_stream(const Pen& pen, Vec from, Vec to, double phase) {
  Points course = curve(from, between(from, to, 0.3) + Vec{(from.x - to.x) * 0.2, 0},
                        between(from, to, 0.7) + Vec{(from.x - to.x) * 0.12, 6}, to);
  for (Vec& point : course) point.x += roughness(point.y, 130, phase) * point.y * 0.1;
  pen.taper(kLava.faded(0.1), 14, 12, course);
  pen.taper(kLava.faded(0.6), 4.5, 2, course);
  pen.taper(kLamplight.faded(0.55), 1.8, 0.2, course);
}

void sketch_volcano(DisplayList& list, Random& random) {
  const Pen pen{list, kCrater};
  Points cone = curve({-330, 180}, {-170, 150}, {-84, 80}, {-34, 0});
  extend(cone, {{-20, 6}, {-6, 3}, {8, 8}, {22, 3}});
  extend(cone, curve({34, -3}, {80, 80}, {190, 150}, {400, 180}));
  for (Vec& point : cone) point = pen.at(point + Vec{0, 3 * roughness(point.x, 60, 0.2)});
  pen.glow(kLava.faded(0.9), {}, 190, 130);
  sketch_land(list, cone, kBasalt, rgb(0x8a3020));
  for (const double x : {-200.0, -120.0, -50.0, 50.0, 130.0, 230.0}) {
    pen.shape(kLava.faded(0.055),
              {{x * 0.14, 10}, {x * 0.5, 100}, {x, 170}, {x * 0.62 + 14, 150}, {x * 0.3 + 6, 80}});
  }
  sketch_lava_stream(pen, {-16, 6}, {-130, 178}, 0.1);
  sketch_lava_stream(pen, {6, 8}, {30, 179}, 0.5);
  sketch_lava_stream(pen, {20, 5}, {112, 116}, 0.8);
  for (const double x : {-130.0, 30.0}) {
    pen.glow(rgb(0xf09070).faded(0.4), {x, 172}, 90, 60);
    sketch_reflection(list, {kCrater.x + x - 22, kCrater.y + 182, 44, 110}, kLava.faded(0.55));
  }
  for (int spark = 0; spark < 14; ++spark) {
    const Vec land{(spark - 6.5) * 11, random.uniform(-60, -10)};
    const Vec peak{land.x * 0.5, land.y - random.uniform(20, 50)};
    pen.taper(kLava.toward(kLamplight, 0.3).faded(0.5), 0.1, 1.5,
              curve({land.x * 0.1, 2}, peak * 0.8, peak, land));
  }
}

}  // namespace

void sketch_ember_isle(DisplayList& list) {
  sketch_heavens(list, rgb(0x10070f), rgb(0x2c1020), rgb(0x6a2a24));
  sketch_stars(list, 200, 6);
  sketch_crescent(list, {{150, 230}, 20}, rgb(0xb87860));
  Pen{list}.glow(kLava.faded(0.3), kCrater, 620, 480);
  for (const Rect& box :
       {Rect{90, 340, 260, 24}, Rect{680, 280, 280, 30}, Rect{-260, 270, 260, 28}}) {
    sketch_cloud(list, box, {rgb(0x341420), rgb(0x84382a), {0, 1.4}});
  }
  Random random(15);
  sketch_plume(list, random);
  Pen{list}.shape(rgb(0x421a20), hill({-420, kHorizon - 80, 620, 81}, 0.4));
  Pen{list}.shape(rgb(0x36161e), hill({700, kHorizon - 110, 620, 111}, 0.4));
  sketch_water(list, rgb(0x3c1820), rgb(0x0e0812), rgb(0xf08860));
  sketch_volcano(list, random);
  sketch_ship(Pen{list, {196, kHorizon + 34}, 0.62}, rgb(0x0c060c), rgb(0x7a4038));
  for (const double side : {1.0, -1.0}) {
    const Vec foot{400 - side * 420, kHorizon + 60};
    sketch_land(list, hill({foot.x - 230 - side * 110, foot.y - 40, 460, 46}, 0.3), rgb(0x0a050a),
                rgb(0x58221e));
    sketch_palm(Pen{list, foot + Vec{0, -10}, 0.75, side}, rgb(0x0a050a));
    sketch_palm(Pen{list, foot + Vec{-50 * side, -10}, 0.55, -side}, rgb(0x0a050a));
  }
  for (int ember = 0; ember < 70; ++ember) {
    const Vec at = anywhere_in({-100, -200, 1000, 620}, random);
    Pen{list}.oval(kLava.faded(random.uniform(0.2, 0.7)), at, 1.8, 1.8);
  }
}

}  // namespace broadside::brickout
