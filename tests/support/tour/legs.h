// The legs of the tour. Each has a file in this folder.
#pragma once

#include "support/tour/guide.h"

namespace broadside {

void tour_games(const TourGuide& guide);
void tour_records(const TourGuide& guide);
void tour_settings(const TourGuide& guide);
void tour_study(const TourGuide& guide);
void tour_campaign(const TourGuide& guide);
void tour_level_editor(const TourGuide& guide);
void tour_fleet_editor(const TourGuide& guide);
void tour_together(const TourGuide& guide);
void tour_runs(const TourGuide& guide);

}  // namespace broadside
