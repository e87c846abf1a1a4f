// The tour's leg through the Make screen and the level editor.
#pragma once

#include "support/tour_guide.h"

namespace broadside {

void tour_level_editor(TourGuide& guide);

}  // namespace broadside
