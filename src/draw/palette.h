// The colours of a print shop by the sea at night.
#pragma once

#include "core/colour.h"

namespace broadside {

inline constexpr Colour kBlack = rgb(0x000000);
inline constexpr Colour kWhite = rgb(0xffffff);
inline constexpr Colour kInk = rgb(0x0b0e14);
inline constexpr Colour kSlate = rgb(0x1b2331);
inline constexpr Colour kPewter = rgb(0x46536a);
inline constexpr Colour kMist = rgb(0xaab4c4);
inline constexpr Colour kPaper = rgb(0xf3ead3);
inline constexpr Colour kLantern = rgb(0xffc94a);
inline constexpr Colour kSeaGreen = rgb(0x4fc3a1);
inline constexpr Colour kSignalRed = rgb(0xff5a4f);

}  // namespace broadside
