#include "shell/screens/runs/crest.h"

#include <utility>
#include <vector>

#include "draw/layout/icons.h"

namespace broadside::shell {
namespace {

// Both are drawn about the origin, within a height of 100.
void sketch_cup(DisplayList& list) {
  constexpr Colour kOldGold = rgb(0xb9821f);
  for (const double side : {-1.0, 1.0}) {
    const auto mirrored = [side](std::vector<Vec> points) {
      for (Vec& point : points) point.x *= side;
      return points;
    };
    list.add(Path{.points = mirrored({{24, -33}, {38, -33}, {38, -20}, {31, -8}, {18, -3}}),
                  .stroke = kOldGold,
                  .width = 4.5});
    list.add(Path{.points = mirrored({{-0.5, -42},
                                      {28, -42},
                                      {27, -20},
                                      {21, -3},
                                      {12, 7},
                                      {4, 12},
                                      {4, 26},
                                      {16, 33},
                                      {-0.5, 33}}),
                  .fill = side < 0 ? kLantern : kLantern.toward(kOldGold, 0.35),
                  .closed = true});
  }
  list.add(Box{{-22, 33, 44, 10}, kOldGold, 2});
  list.add(Oval{Rect::around({0, -19}, 31, 31), kInk});
  draw_star(list, {0, -19}, 12, true);
}

void sketch_laurel(DisplayList& list, double side) {
  constexpr int kPairs = 7;
  for (int pair = 0; pair < kPairs; ++pair) {
    const double angle = -side * (0.35 + 0.26 * pair);
    const Vec stalk = Vec{side * 24, -4} + turned({0, 47}, angle);
    for (const double spread : {-0.55, 0.35}) {
      Path leaf{.points = {{0, 0}, {7, -4}, {18, 0}, {7, 4}},
                .fill = kSeaGreen.toward(kInk, spread < 0 ? 0.25 : 0),
                .closed = true};
      for (Vec& point : leaf.points)
        point = stalk + turned({side * point.x, point.y}, angle + side * spread);
      list.add(std::move(leaf));
    }
  }
}

}  // namespace

Widget victory_crest(double height) {
  const auto paint = [height](DisplayList& list, const Rect& box) {
    DisplayList crest;
    crest.add(Glow{Rect::around({}, 300, 100), kLantern.faded(0.35)});
    for (const double side : {-1.0, 1.0}) sketch_laurel(crest, side);
    sketch_cup(crest);
    list.add_scaled(std::move(crest), height / 100, box.center(), box.grown(4));
  };
  return {.paint = paint, .least = {0, height}};
}

}  // namespace broadside::shell
