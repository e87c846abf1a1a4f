#include "games/words/look/shop/lamplight.h"

namespace broadside::words {
namespace {

constexpr Colour kGloom = rgb(0x0c0a10);
constexpr Colour kFlameLight = rgb(0xffc873);

// 1 at the middle, a quarter at `radii`, and never quite nothing.
double falloff(Vec from_middle, Vec radii) {
  const Vec away{from_middle.x / radii.x, from_middle.y / radii.y};
  const double spread = 1 + dot(away, away);
  return 1 / (spread * spread);
}

}  // namespace

Colour Lamplight::on(Colour colour, Vec place) const {
  const Vec middle{walls_.center().x - walls_.width / 16, 310};
  const double pool = falloff(place - middle, {walls_.width / 2 + 330, 480});
  const double flame = falloff(place - source(), {190, 190});
  Colour lit = kGloom.toward(colour, 0.14 + 1.05 * pool + 0.8 * flame);
  lit = lit.toward(kFlameLight, 0.3 * flame * flame);
  lit.alpha = colour.alpha;
  return lit;
}

}  // namespace broadside::words
