// Banks of fog, which drift over the ships and behind their heads.
#pragma once

#include "draw/view.h"

namespace broadside::pirates {

void draw_fog(int banks, DisplayList& list, const View& view);

}  // namespace broadside::pirates
