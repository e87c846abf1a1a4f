// The tour's leg through a run of each brick game.
#pragma once

#include "support/tour_guide.h"

namespace broadside {

void tour_runs(const TourGuide& guide);

}  // namespace broadside
