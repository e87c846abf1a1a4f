// What the sky, the sea, the coast and the fog have in common. None of them can be hit.
#pragma once

#include "core/random.h"
#include "draw/display_list.h"

namespace broadside::pirates {

inline constexpr double kHorizon = 292;
inline constexpr Rect kSea{0, kHorizon, kField.width, kField.height - kHorizon};
inline constexpr Circle kMoon{{596, 138}, 60};
inline constexpr Colour kFoam = rgb(0xcfe8ff);

// The part of `area` that is below the horizon.
constexpr Rect sea_in(const Rect& area) {
  return {area.left, kHorizon, area.width, area.bottom() - kHorizon};
}

// The colours of a night.
struct NightColours {
  const char* name;
  Colour zenith;
  Colour mid_sky;
  Colour low_sky;
  Colour far_sea;
  Colour near_sea;
  Colour moon;
  Colour halo;
};

// Scenery moves in steps, each thing at the moment that its `phase` gives, so that a frame repaints
// little. This is the time of the latest step.
double stepped(double seconds, double phase);
// From 0 up to 1 and back, in steps, once in `period` seconds.
double pulse(double seconds, double period, double phase);

// A lens that comes to a point at both ends: a wave's back, a glint, a streak of cloud.
Path sliver(Vec center, double length, double thickness, Colour colour, double arch = 0);
Path filled(std::vector<Vec> corners, Colour colour);

}  // namespace broadside::pirates
