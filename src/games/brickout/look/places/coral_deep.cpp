// The Coral Deep: the sea bed, with light falling from far above.
#include <array>

#include "games/brickout/look/places/landscape.h"
#include "games/brickout/look/places/props.h"
#include "games/brickout/look/places/sketches.h"

namespace broadside::brickout {
namespace {

constexpr Colour kDeepWater = rgb(0x0a3050);
constexpr Colour kSunlitWater = rgb(0x7fd8e8);

// Each branch forks in two, `forks` more times.
void sketch_coral(const Pen& pen, Colour colour, Vec from, Vec way, int forks, Random& random) {
  const Vec to = from + way;
  pen.line(colour, 1.6 + 1.3 * forks, {from, from + way * 0.5 + Vec{way.x * 0.15, 0}, to});
  if (forks == 0) return pen.oval(colour.toward(kWhite, 0.2), to, 3.4, 3.4);
  for (const double side : {-1.0, 1.0}) {
    const Vec next = turned(way, side * random.uniform(0.3, 0.65));
    sketch_coral(pen, colour, to, next * random.uniform(0.65, 0.9), forks - 1, random);
  }
}

void sketch_kelp(const Pen& pen, Colour colour) {
  const Points stem = curve({}, {-34, -80}, {40, -150}, {4, -240});
  pen.taper(colour, 4, 1, stem);
  for (std::size_t at = 2; at < stem.size(); ++at) {
    const double side = at % 2 == 0 ? 1 : -1;
    Pen{pen.list, pen.at(stem[at]), pen.scale, side, -0.9 * side}.lens(colour, {17, 0}, 38, 8, -4);
  }
}

void sketch_whale(const Pen& pen, Colour colour) {
  Points body = curve({-120, 0}, {-118, -44}, {10, -36}, {112, -14});
  extend(body, {{128, -34}, {150, -40}, {136, -12}, {152, 8}, {128, 4}});
  extend(body, curve({112, -5}, {40, 14}, {-90, 48}, {-120, 0}));
  pen.shape(colour, body);
  pen.taper(colour, 20, 2, curve({-46, 14}, {-36, 36}, {-20, 50}, {4, 58}));
  for (const double y : {4.0, 9.0, 14.0}) {
    pen.line(kSunlitWater.faded(0.07), 1,
             curve({y - 118, y}, {-96, y + 9}, {-76, y + 11}, {-56, y + 9}));
  }
}

void sketch_shoal_of_fish(const Pen& pen, Colour colour, Random& random) {
  for (const Vec along : curve({-110, 30}, {-50, -50}, {40, 50}, {110, -24})) {
    for (int count = 0; count < 2; ++count) {
      const Pen fish{pen.list, pen.at(along + anywhere_in({-12, -20, 24, 40}, random)), pen.scale,
                     pen.facing};
      fish.shape(colour, {{7, 0}, {3, -2.4}, {-4, -0.6}, {-8, -3}, {-8, 3}, {-4, 0.6}, {3, 2.4}});
    }
  }
}

void sketch_lost_anchor(const Pen& pen, Colour iron) {
  pen.line(iron, 7, {{0, 0}, {0, -96}});
  pen.line(iron, 6, {{-24, -82}, {24, -82}});
  pen.list.add(Oval{Rect::around(pen.at({0, -105}), 17, 17), {}, iron, 4});
  pen.line(iron, 7, curve({-40, -34}, {-30, 10}, {30, 10}, {40, -34}));
  for (const double x : {-40.0, 40.0}) {
    pen.shape(iron, {{x - 10, -28}, {x * 1.08, -50}, {x + 10, -28}});
  }
}

// Its crest is near `top`, and it goes down past every screen.
void sketch_reef(DisplayList& list, double top, Colour sand, double vividness, Random& random) {
  constexpr std::array kCorals{rgb(0xd0587c), rgb(0xe08a48), rgb(0x9a68d8), rgb(0x3cc0a8)};
  const auto ground = [top](double x) {
    return top + 14 * roughness(x, 330, top / 70) - std::min(60.0, std::abs(x - 400) * 0.14);
  };
  const double reach = top < 620 ? 260 : 0;
  for (double x = -reach; x < kField.width + reach; x += random.uniform(60, 130)) {
    const Colour colour = sand.toward(kCorals.at(random.below(4)), vividness);
    const Pen pen{list, {x, ground(x) + 4}, 0.55 + std::min(0.7, std::abs(x - 400) / 520)};
    sketch_coral(pen, colour, {}, {0, -24}, 3, random);
    for (const double aside : {26.0, 34.0, 41.0}) {
      const Vec mouth{aside * 1.2 - 4, -random.uniform(10, 26)};
      pen.taper(sand.toward(colour, 0.6), 4, 8, {{aside, 8}, mouth});
      pen.oval(colour, mouth, 8, 3);
    }
  }
  Points outline{kPanorama.bottom_right(), {kPanorama.left, kPanorama.bottom()}};
  for (double x = kPanorama.left; x <= kPanorama.right(); x += 16) {
    outline.push_back({x, ground(x)});
  }
  sketch_land(list, outline, sand, sand.toward(kSunlitWater, 0.16));
}

}  // namespace

void sketch_coral_deep(DisplayList& list) {
  sketch_band(list, kPanorama.top, 0, rgb(0x1c6480), rgb(0x0b3556));
  sketch_band(list, 0, 540, rgb(0x0b3556), rgb(0x082440));
  Random random(6);
  for (double x = -420; x < 1100; x += random.uniform(70, 190)) {
    const double width = random.uniform(14, 46);
    for (const double depth : {260.0, 380.0, 520.0}) {
      const double half = width * (1.7 - depth / 520);
      Pen{list, {x, 0}, 1, 1, -0.2}.shape(
          kSunlitWater.faded(0.018),
          {{-half / 3, -820}, {half / 3, -820}, {half, 60}, {0, depth}, {-half, 60}});
    }
  }
  sketch_whale(Pen{list, {520, 220}, 1.15, 1, -0.08}, rgb(0x082440));
  sketch_whale(Pen{list, {250, -190}, 0.8, -1, 0.1}, rgb(0x0b3556));
  sketch_shoal_of_fish(Pen{list, {230, 350}}, rgb(0x2a6888), random);
  sketch_shoal_of_fish(Pen{list, {850, 170}, 0.8, -1}, rgb(0x2a6888), random);
  sketch_ship(Pen{list, {520, 484}, 1.2, -1, 0.2}, rgb(0x071e38), rgb(0x0d3454));
  sketch_reef(list, 492, rgb(0x092a48), 0.14, random);
  for (const double x : {-210.0, -120.0, -30.0, 20.0, 86.0, 716.0, 786.0, 850.0, 960.0}) {
    const double size = random.uniform(0.8, 1.5);
    sketch_kelp(Pen{list, {x, 520}, size, size > 1.1 ? 1.0 : -1.0},
                kDeepWater.toward(rgb(0x1c7058), size - 0.7));
  }
  sketch_lost_anchor(Pen{list, {250, 538}, 1, 1, 0.35}, rgb(0x04142a));
  sketch_reef(list, 548, rgb(0x061c36), 0.36, random);
  sketch_reef(list, 760, rgb(0x05162c), 0.5, random);
  sketch_reef(list, 1010, rgb(0x031022), 0.4, random);
  for (int bubble = 0; bubble < 48; ++bubble) {
    const Vec at = anywhere_in({bubble % 4 * 290.0 - 60, -200, 30, 660}, random);
    const double size = random.uniform(2, 7);
    list.add(Oval{Rect::around(at, size, size), kSunlitWater.faded(0.05), kSunlitWater.faded(0.22),
                  0.8});
  }
}

}  // namespace broadside::brickout
