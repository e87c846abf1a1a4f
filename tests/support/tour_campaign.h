// The leg of the tour that visits Brick Out's chart, its ending and its sorted level sets.
#pragma once

#include "support/tour_guide.h"

namespace broadside {

void tour_campaign(TourGuide& guide);

}  // namespace broadside
