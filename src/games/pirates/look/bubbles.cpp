#include "games/pirates/look/bubbles.h"

#include "core/sine.h"
#include "games/pirates/look/backdrop/common.h"

namespace broadside::pirates {

void draw_bubbles(Vec center, double width, double sunk, Random random, DisplayList& list,
                  const View& view) {
  for (const double delay : {0.0, 0.25, 0.5}) {
    const double age = (sunk - delay) / 0.5;
    if (age <= 0 || age >= 1) continue;
    const double across = width * (0.55 + 0.5 * age);
    list.add(
        Oval{Rect::around(center, across, across / 12), {}, kFoam.faded(0.6 * (1 - age)), 1.5});
  }
  constexpr int kBubbles = 30;
  constexpr double kUsualRadius = 4;
  const auto ball = view.drawings.drawing("bubble", [](DisplayList& drawing) {
    drawing.add(Oval{Circle{{}, kUsualRadius}.bounds(), kFoam.faded(0.18), kFoam.faded(0.85), 1});
  });
  for (int bubble = 0; bubble < kBubbles; ++bubble) {
    const double age = (sunk - random.uniform(0.05, 0.7)) / 0.3;
    const double x = random.uniform(-0.36, 0.36) * width;
    const double rise = random.uniform(16, 70);
    const double radius = random.uniform(2, 6.5);
    if (age <= 0 || age >= 1) continue;
    // It swells by steps, so that there are few sizes to paint.
    list.add(Stamp{.drawing = ball,
                   .at = center + Vec{x + 3 * sine(age + rise), -rise * age},
                   .scale = std::round(3 * radius * (0.6 + 0.4 * age)) / (3 * kUsualRadius),
                   .opacity = std::min(1.0, 3 * (1 - age))});
  }
}

}  // namespace broadside::pirates
