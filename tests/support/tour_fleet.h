// The tour's way through the fleet editor.
#pragma once

#include "support/tour_guide.h"

namespace broadside {

void tour_fleet_editor(const TourGuide& guide);

}  // namespace broadside
