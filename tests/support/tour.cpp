#include "support/tour.h"

#include "support/tour/legs.h"

namespace broadside {

void tour(TestApp& shell, bool by_touch, const std::function<void(const std::string&)>& visit) {
  const TourGuide guide(shell, by_touch, visit);
  // The order matters, since each leg sees the games and scores of those before it.
  tour_games(guide);
  tour_records(guide);
  tour_settings(guide);
  tour_study(guide);
  tour_campaign(guide);
  tour_level_editor(guide);
  tour_fleet_editor(guide);
  tour_together(guide);
  tour_runs(guide);
}

}  // namespace broadside
