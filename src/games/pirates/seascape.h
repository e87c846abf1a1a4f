// The sky, the moon, the sea and the fog. None of it can be hit.
#pragma once

#include "engine/view.h"

namespace broadside::pirates {

inline constexpr double kHorizon = 292;
inline constexpr Colour kFoam = rgb(0xcfe8ff);

// Covers the whole field. `night` counts from 1, and chooses the colours.
void draw_seascape(int night, DisplayList& list, const View& view);

void draw_fog(int banks, DisplayList& list, const View& view);

}  // namespace broadside::pirates
