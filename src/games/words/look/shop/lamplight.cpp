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
  const double pool = falloff(place - middle, {walls_.width / 2 + 270, 440});
  const double flame = falloff(place - source(), {190, 190});
  const double light = std::min(1.0, 0.07 + 1.15 * pool + 0.9 * flame);
  // Blue fades first, so the light grows warmer as it dims.
  const auto dimmed = [light](int channel, int gloom, double loss) {
    return static_cast<std::uint8_t>(
        between<double>(gloom, channel, light * (1 - loss * (1 - light))));
  };
  Colour lit =
      Colour{dimmed(colour.red, kGloom.red, -0.15), dimmed(colour.green, kGloom.green, 0.15),
             dimmed(colour.blue, kGloom.blue, 0.6)}
          .toward(kFlameLight, 0.3 * flame * flame);
  lit.alpha = colour.alpha;
  return lit;
}

}  // namespace broadside::words
