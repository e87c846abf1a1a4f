#include "games/brickout/look/places/props.h"

#include <utility>

#include "games/brickout/look/places/landscape.h"

namespace broadside::brickout {
namespace {

// It hangs from a yard whose middle is at `head`, and fills toward the bow.
void sketch_sail(const Pen& pen, Vec head, double half, double drop, Colour canvas) {
  const Vec foot = head + Vec{1, drop};
  const Vec belly{5, drop / 2};
  const Vec aft{-half, 0};
  const Vec fore{half, 0};
  Points outline = curve(head + fore, head + fore + belly, head + fore + belly, foot + fore * 1.15);
  outline.push_back(foot + Vec{0, -2.5});
  extend(outline, curve(foot + aft * 1.15, head + aft + belly, head + aft + belly, head + aft));
  pen.shape(canvas, std::move(outline));
  pen.taper(kBlack.faded(0.16), half * 0.4, half * 0.6,
            curve(head + aft * 0.8, head + aft * 0.7 + belly, head + aft * 0.7 + belly,
                  foot + aft * 0.8 + Vec{0, -1}));
}

}  // namespace

void sketch_ship(const Pen& pen, Colour hull, Colour canvas) {
  for (const Vec top : {Vec{-30, -78}, Vec{0, -104}, Vec{29, -86}}) {
    pen.line(hull, 1.8, {{top.x, -10}, top});
    pen.line(hull.faded(0.6), 0.5, {{top.x - 17, -14}, top, {top.x + 34, -18}});
    const double height = -top.y - 22;
    sketch_sail(pen, top + Vec{0, 8}, height * 0.11, height * 0.22, canvas);
    sketch_sail(pen, top + Vec{0, 9 + height * 0.23}, height * 0.15, height * 0.3, canvas);
    sketch_sail(pen, top + Vec{0, 10 + height * 0.54}, height * 0.18, height * 0.33, canvas);
    pen.shape(canvas.toward(kSignalRed, 0.45), {top, top + Vec{12, 1.5}, top + Vec{0, 4}});
  }
  pen.shape(canvas, {{39, -66}, {70, -27}, {49, -25}});
  pen.line(hull, 1.6, {{44, -15}, {76, -27}});
  pen.shape(hull, {{-54, -27},
                   {-34, -25},
                   {-32, -18},
                   {-10, -14},
                   {24, -14},
                   {36, -19},
                   {54, -20},
                   {47, -8},
                   {38, 2},
                   {-42, 2},
                   {-50, -10}});
  pen.line(canvas.faded(0.35), 1, curve({-49, -13}, {-20, -7}, {20, -6}, {48, -13}));
  for (const double x : {-48.0, -43.0, -38.0}) pen.box(kLamplight.faded(0.8), {x, -22, 2.6, 3.4});
  sketch_lamp(pen, {-55, -31}, kLamplight);
}

void sketch_lighthouse(const Pen& pen, Colour stone, Colour shadow, double beam) {
  const Vec lamp{0, -88};
  for (int layer = 1; layer <= 12; ++layer) {
    const double reach = beam * layer / 12;
    const double spread = reach * (0.13 - 0.005 * layer);
    pen.shape(kLamplight.faded(0.017), {lamp, lamp + Vec{-reach * 0.93, -spread},
                                        lamp + Vec{-reach, 0}, lamp + Vec{-reach * 0.93, spread}});
  }
  pen.shape(stone, {{-13, 0}, {-7.5, -80}, {7.5, -80}, {13, 0}});
  for (const double y : {-14.0, -46.0}) {
    const double half = 13 + y * 0.069;
    pen.shape(stone.toward(rgb(0x7a2630), 0.7),
              {{-half, y}, {1.1 - half, y - 16}, {half - 1.1, y - 16}, {half, y}});
  }
  pen.shape(shadow.faded(0.45), {{3, 0}, {2, -80}, {7.5, -80}, {13, 0}});
  pen.glow(kLamplight.faded(0.6), lamp, 70, 70);
  pen.box(kLamplight.toward(stone, 0.2), {-5, -94, 10, 12});
  pen.line(shadow, 1, {{0, -94}, {0, -82}});
  pen.line(shadow, 3, {{-10, -81}, {10, -81}});
  pen.shape(shadow, {{-8, -94}, {-1, -102}, {0, -108}, {1, -102}, {8, -94}});
  pen.box(shadow, {-2.5, -9, 5, 9});
}

void sketch_palm(const Pen& pen, Colour colour) {
  const Vec crown{62, -190};
  pen.taper(colour, 13, 5, curve({0, 4}, {4, -70}, {24, -140}, crown));
  for (const Vec tip : {Vec{-84, 34}, Vec{-82, -14}, Vec{-44, -50}, Vec{16, -58}, Vec{70, -34},
                        Vec{94, 12}, Vec{68, 52}, Vec{-42, 58}}) {
    const Points rib = curve(crown, crown + Vec{tip.x * 0.25, tip.y * 0.3 - 22},
                             crown + Vec{tip.x * 0.75, tip.y * 0.6 - 24}, crown + tip);
    // Leaflets hang from the rib like the teeth of a saw.
    Points frond = rib;
    for (std::size_t at = rib.size() - 1; at > 1; --at) {
      const double hang = 20 * std::sin(at * 0.18);
      frond.push_back(rib[at] + Vec{tip.x * 0.05, hang});
      frond.push_back(rib[at - 1] + Vec{0, 3});
    }
    pen.shape(colour, std::move(frond));
    pen.taper(colour, 3, 1, rib);
  }
  for (const double x : {-6.0, 4.0}) pen.oval(colour, crown + Vec{x, 7}, 10, 10);
}

void sketch_gulls(const Pen& pen, Colour colour, int count) {
  Random random(count);
  for (int gull = 0; gull < count; ++gull) {
    const Vec at = pen.at(anywhere_in({-70, -30, 140, 60}, random));
    const double size = pen.scale * random.uniform(0.5, 1);
    const double bank = random.uniform(-0.4, 0.4);
    for (const double wing : {-1.0, 1.0}) {
      Pen{pen.list, at, size, wing, bank}.taper(colour, 2.4, 0.2,
                                                curve({}, {3, -5}, {8, -6}, {13, -2}));
    }
  }
}

void sketch_lamp(const Pen& pen, Vec at, Colour colour) {
  const Pen unscaled{pen.list, pen.at(at)};
  unscaled.glow(colour.faded(0.5), {}, 22, 22);
  unscaled.oval(colour, {}, 2.8, 2.8);
}

}  // namespace broadside::brickout
