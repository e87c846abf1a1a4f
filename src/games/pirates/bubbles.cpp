#include "games/pirates/bubbles.h"

#include "engine/sine.h"
#include "games/pirates/scenery.h"

namespace broadside::pirates {

void draw_bubbles(Vec center, double width, double sunk, Random random, DisplayList& list) {
  for (const double delay : {0.0, 0.25, 0.5}) {
    const double age = (sunk - delay) / 0.5;
    if (age <= 0 || age >= 1) continue;
    const double across = width * (0.55 + 0.5 * age);
    list.add(
        Oval{Rect::around(center, across, across / 12), {}, kFoam.faded(0.6 * (1 - age)), 1.5});
  }
  constexpr int kBubbles = 30;
  for (int bubble = 0; bubble < kBubbles; ++bubble) {
    const double age = (sunk - random.uniform(0.05, 0.7)) / 0.3;
    const double x = random.uniform(-0.36, 0.36) * width;
    const double rise = random.uniform(16, 70);
    const double radius = random.uniform(2, 6.5);
    if (age <= 0 || age >= 1) continue;
    const Circle ball{center + Vec{x + 3 * sine(age + rise), -rise * age},
                      radius * (0.6 + 0.4 * age)};
    const double opacity = std::min(1.0, 3 * (1 - age));
    list.add(Oval{ball.bounds(), kFoam.faded(0.18 * opacity), kFoam.faded(0.85 * opacity), 1});
  }
}

}  // namespace broadside::pirates
