#include "games/pirates/look/backdrop/fog.h"

#include <array>

#include "games/pirates/look/backdrop/common.h"

namespace broadside::pirates {
namespace {

void draw_bank(DisplayList& list) {
  Random random(5);
  for (int wisp = 0; wisp < 30; ++wisp) {
    const double along = wisp / 14.5 - 1;
    const Vec at{along * 165, random.uniform(-22, 22) * (1.2 - std::abs(along))};
    list.add(Glow{Rect::around(at, 170, random.uniform(26, 56)), kFoam.faded(0.2)});
    if (wisp % 3 == 1) list.add(sliver(at, 170, 5, kFoam.faded(0.05), 2));
  }
}

}  // namespace

void draw_fog(int banks, DisplayList& list, const View& view) {
  if (view.high_contrast) return;
  const auto bank = view.drawings.drawing("fog", draw_bank);
  const Rect& visible = view.framing.visible;
  const double lap = visible.width + bank->bounds().width;
  constexpr std::array kHeights{420.0, 320.0, 520.0};
  for (int index = 0; index < banks; ++index) {
    const double drift =
        view.reduced_motion ? 0 : stepped(view.seconds, index * 0.19) * (5 + index);
    const double along = std::fmod(drift + lap * (0.4 + 0.27 * index), lap);
    list.add(Stamp{bank, {visible.left + along - bank->bounds().right(), kHeights.at(index)}});
  }
}

}  // namespace broadside::pirates
