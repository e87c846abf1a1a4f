#include "games/words/look/shop/table.h"

#include "core/random.h"
#include "core/sine.h"

namespace broadside::words {
namespace {

constexpr double kPlankWidth = 86;
constexpr double kFirstSeam = 10;
constexpr double kPlankLength = 760;
// A plank is painted in slices this long, each in the light that falls on it.
constexpr double kSlice = 10;
constexpr int kGrainLines = 13;
constexpr Colour kOak = rgb(0x8a5430);
constexpr Colour kDarkOak = rgb(0x6b3b22);
constexpr Colour kGrain = rgb(0x1e0e06);
constexpr Colour kSheen = rgb(0xffcf94);

struct Plank {
  Rect box;
  Random random;
};

void draw_wood(DisplayList& list, const Lamplight& light, Plank& plank, const Rect& area) {
  const Colour wood = kOak.toward(kDarkOak, plank.random.uniform(0, 1));
  const Rect& box = plank.box;
  for (double left = box.left; left < box.right(); left += kSlice) {
    list.add(Box{.rect = {left, box.top, kSlice, box.height},
                 .fill = light.on(wood, {left, box.top}),
                 .fade_to = light.on(wood, {left, box.bottom()})},
             area);
  }
}

// Lines that swell and thin, and part around a knot.
void draw_grain(DisplayList& list, const Lamplight& light, Plank& plank) {
  const Rect& box = plank.box;
  Random& random = plank.random;
  const double knot_x = box.left + box.width * random.uniform(0.1, 0.9);
  const Vec knot{knot_x, box.top + box.height * random.uniform(0.3, 0.7)};
  const double sway = random.uniform(0, 1);
  for (int line = 0; line < kGrainLines; ++line) {
    const double y = box.top + (line + random.uniform(0.1, 0.9)) * box.height / kGrainLines;
    const double phase = random.uniform(0, 1);
    const double weight = random.uniform(0.3, 1.5);
    const bool is_pale = line % 4 == 1;
    Path band{.fill = is_pale ? light.on(kSheen, knot).faded(0.1)
                              : kGrain.faded(random.uniform(0.1, 0.26)),
              .closed = true};
    std::vector<Vec> underside;
    for (double x = box.left; x <= box.right(); x += 19) {
      const Vec away{(x - knot.x) / 52, (y - knot.y) / 24};
      const double parting = std::copysign(9.0, away.y) / (1 + dot(away, away) * dot(away, away));
      const double wander = 3 * sine(x / 470 + sway) + 1.1 * sine(x / 190 + phase);
      band.points.push_back({x, y + wander + parting});
      underside.push_back(band.points.back() + Vec{0, weight * (1.05 + sine(x / 310 + phase * 3))});
    }
    band.points.insert(band.points.end(), underside.rbegin(), underside.rend());
    list.add(std::move(band), box);
  }
  const Vec eye = knot + Vec{0, 3 * sine(knot.x / 470 + sway)};
  for (const double size : {1.0, 0.62, 0.3}) {
    list.add(Oval{Rect::around(eye, 40 * size, 13 * size), kGrain.faded(0.17)});
  }
}

void draw_joints(DisplayList& list, const Lamplight& light, const Rect& box) {
  list.add(Box{{box.left, box.top, box.width, 1.6}, kGrain.faded(0.75)});
  list.add(
      Box{{box.left, box.top + 1.6, box.width, 1}, light.on(kSheen, box.center()).faded(0.13)});
  list.add(Box{{box.left, box.top, 1.2, box.height}, kGrain.faded(0.6)});
  for (const Vec nail : {Vec{-11, 22}, Vec{-11, 64}, Vec{12, 22}, Vec{12, 64}}) {
    const Vec at = box.top_left() + nail;
    list.add(Oval{Rect::around(at + Vec{0, 0.7}, 4.5, 4.5), light.on(kSheen, at).faded(0.2)});
    list.add(Oval{Rect::around(at, 4, 4), kGrain.faded(0.75)});
  }
}

}  // namespace

void draw_table(DisplayList& list, const Lamplight& light, const Rect& area) {
  const int first_row = static_cast<int>(std::floor((area.top - kFirstSeam) / kPlankWidth));
  for (int row = first_row; kFirstSeam + row * kPlankWidth < area.bottom(); ++row) {
    // The ends of the planks are staggered.
    const double start = Random(5, row).below(static_cast<int>(kPlankLength / kSlice)) * kSlice;
    const int first = static_cast<int>(std::floor((area.left - start) / kPlankLength));
    for (int column = first; start + column * kPlankLength < area.right(); ++column) {
      Plank plank{{start + column * kPlankLength, kFirstSeam + row * kPlankWidth, kPlankLength,
                   kPlankWidth},
                  Random(9, row * 64 + column)};
      draw_wood(list, light, plank, area);
      draw_grain(list, light, plank);
      draw_joints(list, light, plank.box);
    }
  }
}

}  // namespace broadside::words
