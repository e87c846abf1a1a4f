// What most places have: a sky, clouds, a moon, land and the sea.
#pragma once

#include "core/random.h"
#include "games/brickout/look/places/pen.h"

namespace broadside::brickout {

// Below most bricks, and above the paddle.
inline constexpr double kHorizon = 452;
// All that a screen of any usual shape can show.
inline constexpr Rect kPanorama = kField.grown(kField.width);
inline constexpr Colour kLamplight = rgb(0xffc66b);

Vec anywhere_in(const Rect& area, Random& random);
// From about -1 to 1, with a bump every `stride` units and smaller ones between.
double roughness(double x, double stride, double phase);

// Right across the panorama, from one colour down to another.
void sketch_band(DisplayList& list, double top, double bottom, Colour from, Colour to);
void sketch_heavens(DisplayList& list, Colour zenith, Colour middle, Colour low);
void sketch_stars(DisplayList& list, int count, std::uint64_t seed);
void sketch_full_moon(DisplayList& list, const Circle& moon, Colour face, Colour halo);
void sketch_crescent(DisplayList& list, const Circle& moon, Colour face);

struct CloudColours {
  Colour body;
  Colour rim;
  Vec light{0, -1.6};  // where the rim shows
};
// It heaps up from the foot of `box`.
void sketch_cloud(DisplayList& list, const Rect& box, const CloudColours& colours);

// The outline of a hill that stands on the foot of `box`, from left to right.
Points hill(const Rect& box, double jaggedness);
// Land with a line of light along its top.
void sketch_land(DisplayList& list, const Points& outline, Colour land, Colour rim);

void sketch_water(DisplayList& list, Colour far, Colour near, Colour ripple);
// Broken light on the water, down from the top of `box`.
void sketch_reflection(DisplayList& list, const Rect& box, Colour light);

}  // namespace broadside::brickout
