// The leg of the tour that has company: two paddles, taking turns, and names on scores.
#pragma once

#include "support/tour_guide.h"

namespace broadside {

void tour_together(TourGuide& guide);

}  // namespace broadside
