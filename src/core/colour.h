// A colour as plain data. Scene files hold them; draw/palette.h names the ones that Broadside uses.
#pragma once

#include <algorithm>
#include <cstdint>

namespace broadside {

// sRGB; alpha is not premultiplied. The default is clear, which paints nothing.
struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  constexpr bool is_clear() const { return alpha == 0; }

  // With `opacity` (0 to 1) times its alpha.
  constexpr Colour faded(double opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(alpha * std::clamp(opacity, 0.0, 1.0))};
  }

  // Itself at 0, `other` at 1.
  constexpr Colour toward(Colour other, double share) const {
    const auto mix = [share](std::uint8_t from, std::uint8_t to) {
      return static_cast<std::uint8_t>(from + (to - from) * std::clamp(share, 0.0, 1.0));
    };
    return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue),
            mix(alpha, other.alpha)};
  }

  bool operator==(const Colour&) const = default;
};

// Opaque, from 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex), 255};
}

}  // namespace broadside
