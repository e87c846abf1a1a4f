#include "games/words/look/shop/tools.h"

#include "core/random.h"
#include "games/words/look/shop/sheet.h"

namespace broadside::words {
namespace {

constexpr Colour kBeech = rgb(0xc58d52);
constexpr Colour kWalnut = rgb(0x4a2a16);
constexpr Colour kWetInk = rgb(0x0d0f18);
constexpr Colour kTypeMetal = rgb(0x9aa5b4);
constexpr Colour kIron = rgb(0x1d1a1c);

// `side` is the right half of an outline, from the top down.
std::vector<Vec> mirrored(std::vector<Vec> side) {
  for (std::size_t index = side.size(); index-- > 0;) {
    side.push_back({-side[index].x, side[index].y});
  }
  return side;
}

// One piece of type on its side: a bar with a bright face at one end.
void draw_sort(const Prop& on, Vec at, Random& random) {
  const Prop sort{on.list, on.light, on.placed(at), random.uniform(0, 6.3), on.scale};
  const double half = random.uniform(1.3, 2.3);
  sort.fill(corners_of({-6.6, -half - 0.7, 13.2, 2 * half + 1.4}), kWetInk.faded(0.75));
  sort.fill(corners_of({-6, -half, 12, 2 * half}),
            kTypeMetal.toward(kSlate, random.uniform(0, 0.6)));
  sort.fill(corners_of({4, -half, 2, 2 * half}), kPaper);
}

void draw_spectacles(const Prop& prop) {
  for (const double side : {-1.0, 1.0}) {
    prop.line(ellipse({side * 19 + 2, 3}, {14, 14}), kBlack.faded(0.2), 2.5);
    prop.line({{side * 33, -2}, {side * 36, -8}, {-side * 18, -30}, {-side * 26, -27}}, kDarkBrass,
              1.5);
    prop.fill(ellipse({side * 19, 0}, {14, 14}), kWhite.faded(0.3));
    prop.line(ellipse({side * 19, 0}, {14, 14}), kDarkBrass, 2);
    prop.line(ellipse({side * 19, 0}, {10, 10}, 0.55, 0.7), kWhite, 1.3);
  }
  prop.line(ellipse({0, -1}, {5, 4}, 0.5, 1), kDarkBrass, 2);
}

}  // namespace

void draw_lantern(DisplayList& list, Vec flame) {
  DisplayList lantern;
  const auto fill = [&](std::vector<Vec> corners, Colour colour) {
    lantern.add(Path{.points = std::move(corners), .fill = colour, .closed = true});
  };
  const auto line = [&](std::vector<Vec> points, Colour colour, double width) {
    lantern.add(Path{.points = std::move(points), .stroke = colour, .width = width});
  };
  for (const double spread : {0.0, 5.0, 10.0}) {
    fill(ellipse({0, 52}, {38 + spread, 11 + spread / 2}), kBlack.faded(0.16));
  }
  line(ellipse({0, -74}, {13, 13}), kIron, 3);
  lantern.add(Box{{-26, -38, 52, 76}, rgb(0xf2a63c), 0, {}, 0, rgb(0xffdc8a)});
  lantern.add(Glow{Rect::around({}, 84, 100), rgb(0xfffbe0)}, {-26, -38, 52, 76});
  lantern.add(Box{{-7, 12, 14, 26}, rgb(0xfff6dc), 2, rgb(0xd9a25a), 0.8, rgb(0xe8bd7c)});
  fill(mirrored({{0, -19}, {3, -10}, {6, -1}, {6.5, 4}, {4, 9}, {0, 11}}), rgb(0xff9a2a));
  fill(mirrored({{0, -11}, {3, -2}, {4, 4}, {2.5, 8}, {0, 9}}), kWhite);
  for (const double x : {-27.0, -17.0, 17.0, 27.0}) {
    line({{x, -38}, {x, 38}}, kIron.toward(kDarkBrass, 0.5), std::abs(x) > 20 ? 4 : 1.6);
  }
  fill(mirrored({{8, -64}, {10, -56}, {33, -41}, {33, -36}}), kDarkBrass.toward(kIron, 0.4));
  fill({{-7, -56}, {-1, -56}, {-8, -41}, {-24, -41}}, kBrass.faded(0.7));
  fill(mirrored({{32, 36}, {32, 42}, {28, 45}, {36, 52}, {36, 55}}), kDarkBrass.toward(kIron, 0.3));
  for (const double y : {-37.0, 37.0}) line({{-32, y}, {32, y}}, kBrass, 2.2);
  line({{-33, 52}, {33, 52}}, kBrass.faded(0.6), 1.2);
  line({{-9, -63}, {9, -63}}, kBrass, 2.4);
  lantern.add(Glow{Rect::around({}, 170, 170), kLantern.faded(0.55)});
  list.add_scaled(std::move(lantern), 1, flame, DisplayList::kEverywhere);
}

void draw_ink_ball(const Prop& prop) {
  const std::vector<Vec> handle = mirrored({{3, -58},
                                            {7, -55},
                                            {8.5, -49},
                                            {6, -43},
                                            {4.5, -38},
                                            {6, -24},
                                            {6, -16},
                                            {10, -8},
                                            {21, 1},
                                            {23, 8}});
  prop.shadow(handle, 9);
  prop.shadow(ellipse({0, 20}, {30, 23}), 9);
  prop.fill(ellipse({0, 20}, {30, 23}), kWetInk);
  prop.fill(ellipse({0, 15}, {29, 15}), rgb(0x8a4a2a));
  for (const double x : {-20.0, -10.0, 0.0, 10.0, 20.0}) {
    prop.line({{x * 0.85, 8}, {x * 1.12, 25 - std::abs(x) * 0.2}}, kWalnut, 1.2);
  }
  prop.line(ellipse({0, 20}, {25, 19}, 0.28, 0.42), rgb(0x8794b8), 2);
  prop.fill(handle, kBeech);
  prop.fill({{2, -57}, {8, -50}, {4, -38}, {6, -16}, {10, -8}, {21, 1}, {23, 8}, {11, 8}, {2, -14}},
            kWalnut.faded(0.4));
  prop.line({{-3, -36}, {-3, -16}, {-12, 0}}, kBrightBrass.faded(0.7), 1.5);
  prop.line({{-5, -41}, {5, -41}}, kWalnut, 1.2);
  prop.line({{-22, 8}, {22, 8}}, kWalnut, 4);
  for (int tack = -2; tack <= 2; ++tack) {
    prop.fill(ellipse({tack * 9.0, 8}, {1.6, 1.6}), kBrightBrass);
  }
}

void draw_ink_slab(const Prop& prop) {
  const Rect slab{-55, -65, 110, 130};
  prop.shadow(corners_of(slab), 7);
  prop.fill(corners_of(slab), rgb(0x5e6470));
  prop.fill(corners_of(slab.grown(-3).moved({-1, -1})), rgb(0xcfd0cb));
  Random random(3);
  for (int dab = 0; dab < 16; ++dab) {
    const double x = random.uniform(-24, 24);
    const double size = random.uniform(13, 24);
    prop.fill(ellipse({x, random.uniform(-33, 33)}, {size, size}), kWetInk.faded(0.3));
  }
}

void draw_pot_and_quill(const Prop& prop) {
  const std::vector<Vec> vane{{42, 12},   {54, -1},  {74, -10}, {78, -5}, {82, -12}, {106, -17},
                              {128, -15}, {116, -3}, {100, 5},  {93, 3},  {92, 9},   {66, 15}};
  prop.shadow(vane, 5);
  prop.fill(vane, kPaper);
  prop.fill({{42, 12}, {84, -2}, {128, -15}, {116, -3}, {100, 5}, {93, 3}, {92, 9}, {66, 15}},
            rgb(0xc9b995));
  for (int barb = 0; barb < 7; ++barb) {
    const Vec root{52 + barb * 9.0, 8.5 - barb * 2.9};
    prop.line({root + Vec{9, -9}, root, root + Vec{11, 2}}, kWalnut.faded(0.25), 0.7);
  }
  prop.line({{18, 24}, {42, 12}, {84, -2}, {122, -13}}, kWhite, 1.7);
  prop.line({{12, 27}, {20, 23}}, kWetInk, 1.8);

  prop.shadow(ellipse({}, {20, 20}), 10);
  prop.fill(ellipse({}, {20, 20}), rgb(0x1f6a5c));
  prop.line(ellipse({}, {16.5, 16.5}, 0.52, 0.72), kPaper.faded(0.8), 2);
  prop.fill(ellipse({}, {12, 12}), kBrass);
  prop.fill(ellipse({}, {9, 9}), kWetInk);
  prop.fill(ellipse({-3, -3}, {2.4, 1.6}), kMist);
}

void draw_proofs(const Prop& prop) {
  const Rect leaf{-60, -80, 120, 160};
  for (const double skew : {0.16, -0.09, 0.0}) {
    const Prop under{prop.list, prop.light, prop.at, prop.angle + skew, prop.scale};
    under.shadow(corners_of(leaf), 2.5);
    under.fill(corners_of(leaf), kPaper.toward(kBeech, std::abs(skew) * 2));
  }
  prop.line({{-24, -62}, {24, -62}}, kPrintersRed, 4);
  prop.fill(corners_of({-46, -49, 17, 18}), kPrintersRed);
  Random random(8);
  for (int row = 0; row < 15; ++row) {
    const double y = -47 + row * 7.6;
    const double end = row % 6 == 5 ? 6 : 46;
    for (double x = row < 3 ? -25 : -46; x < end - 3;) {
      const double width = std::min(random.uniform(6, 19), end - x);
      prop.fill(corners_of({x, y - 1.2, width, 2.4}), kWetInk.faded(0.55));
      x += width + 2.6;
    }
  }
  draw_spectacles({prop.list, prop.light, prop.placed({-4, 40}), prop.angle - 0.5, prop.scale});
}

void draw_type_case(const Prop& prop, int columns, int rows) {
  constexpr Vec kCell{42, 36};
  const Rect tray = Rect::around({}, columns * kCell.x, rows * kCell.y);
  prop.shadow(corners_of(tray.grown(6)), 9);
  prop.fill(corners_of(tray.grown(7)), kWalnut);
  prop.fill(corners_of(tray.grown(5.5)), kBeech);
  Random random(4);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns;) {
      // The commonest letters have boxes of twice the size.
      const int span = column + 1 < columns && random.chance(0.25) ? 2 : 1;
      const Rect cell =
          Rect{tray.left + column * kCell.x, tray.top + row * kCell.y, span * kCell.x, kCell.y}
              .grown(-1.7);
      column += span;
      prop.fill(corners_of(cell), rgb(0x1c100a));
      prop.fill(corners_of({cell.left + 3, cell.top + 5, cell.width - 3, cell.height - 5}),
                rgb(0x3a2214));
      const Rect heap = cell.grown(-8);
      for (int count = span * (3 + random.below(6)); count > 0; --count) {
        const double x = random.uniform(heap.left, heap.right());
        const double y = random.uniform(heap.top, heap.bottom());
        draw_sort(prop, {x, y}, random);
      }
    }
  }
}

void draw_loose_type(const Prop& prop) {
  Random random(6);
  for (const Vec at : {Vec{-18, 4}, Vec{0, -6}, Vec{9, 9}, Vec{26, -1}}) {
    draw_sort(prop, at, random);
  }
}

}  // namespace broadside::words
