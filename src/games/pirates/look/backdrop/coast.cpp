#include "games/pirates/look/backdrop/coast.h"

namespace broadside::pirates {
namespace {

constexpr Vec kLamp{96, 232};
constexpr Colour kLand = rgb(0x0c1530);

// `corners` are relative to `origin`.
void draw_outline(DisplayList& list, Vec origin, Colour colour, std::vector<Vec> corners) {
  for (Vec& corner : corners) corner += origin;
  list.add(filled(std::move(corners), colour));
}

void draw_lighthouse(DisplayList& list) {
  const auto band = [&](double below, double half, double width) {
    list.add(Path{{kLamp + Vec{-half, below}, kLamp + Vec{half, below}}, {}, kLand, width});
  };
  draw_outline(list, kLamp, rgb(0x6f86a6), {{-5.5, 30}, {-3.2, 4}, {3.2, 4}, {5.5, 30}});
  band(20, 3, 3);
  band(10, 3, 3);
  band(4, 5, 1.6);
  list.add(Box{Rect::around(kLamp, 4.5, 6), kLantern});
  draw_outline(list, kLamp, kLand, {{-4.5, -3}, {0, -8}, {4.5, -3}});
  // The keeper's cottage, with a light in its window.
  draw_outline(list, kLamp, kLand, {{-24, 30}, {-24, 21}, {-16, 15}, {-8, 21}, {-8, 30}});
  list.add(Box{Rect{-17.5, 22, 3, 3}.moved(kLamp), kLantern.faded(0.8)});
}

}  // namespace

void draw_coast(DisplayList& list, const NightColours& colours) {
  const Vec shore = kSea.top_left();
  const Colour haze = kLand.toward(colours.low_sky, 0.5);
  // clang-format off
  draw_outline(list, shore, haze,
               {{90, 1}, {150, -15}, {176, -12}, {204, -20}, {236, -9}, {262, -6}, {300, 1}});
  draw_outline(list, shore, haze,
               {{706, 1}, {734, -9}, {752, -8}, {776, -19}, {800, -23}, {838, -17}, {872, -27},
                {930, -14}, {968, -16}, {1040, 1}});
  draw_outline(list, shore, kLand,
               {{-520, 3}, {-470, -9}, {-420, -13}, {-360, -34}, {-300, -30}, {-240, -52},
                {-190, -47}, {-130, -64}, {-84, -58}, {-48, -44}, {0, -46},
                {22, -50}, {46, -40}, {70, -33}, {108, -31}, {118, -25},
                {122, -13}, {136, -8}, {146, -1}, {156, -6}, {163, 0}, {178, 3}});
  // clang-format on
  draw_lighthouse(list);
}

void draw_beacon(DisplayList& list, double seconds) {
  const double flash = std::pow(pulse(seconds, 5, 0.3), 4);
  list.add(Glow{Rect::around(kLamp, 44, 30), kLantern.faded(0.2 + 0.7 * flash)});
}

}  // namespace broadside::pirates
