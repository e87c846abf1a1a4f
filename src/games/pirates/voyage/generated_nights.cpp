#include "games/pirates/voyage/generated_nights.h"

#include <fmt/core.h>

#include <array>

#include "core/ticks.h"
#include "games/pirates/content/shipyard.h"

namespace broadside::pirates {
namespace {

constexpr int kFewestShips = 4;
constexpr int kMostShips = 6;

// Units a tick. Two heads that meet at the fastest still overlap for longer than a chance needs.
constexpr double kSlowest = 0.12;
constexpr double kFastest = 0.28;

constexpr int kFleetTries = 8;
constexpr int kPlacementTries = 40;
constexpr double kTripleOdds = 0.35;
constexpr int kLeastClickGap = ticks_in(0.75);  // to move the hand from one click to the next

// Where and when a head passes, for another to meet it.
struct Meeting {
  Vec place;
  Tick tick = 0;
};

template <class Items>
auto pick(const Items& items, Random& random) {
  return items[random.below(static_cast<int>(items.size()))];
}

class FleetBuilder {
 public:
  FleetBuilder(const Fleet& shipyard, Random& random) : shipyard_(shipyard), random_(random) {}

  Fleet build(int ships) {
    while (std::ssize(placements_) < ships) add_ship();
    return launch_all(shipyard_, placements_);
  }

 private:
  // Ships take turns to sail right and left. Each meets an earlier one, or makes a pair a triple.
  void add_ship() {
    Placement placement;
    std::optional<Meeting> meeting;
    for (int tries = 0; tries < kPlacementTries; ++tries) {
      placement = any_placement(placements_.size() % 2 == 0 ? 1 : -1);
      if (placements_.empty()) break;
      const bool is_third = pair_ && random_.chance(kTripleOdds);
      meeting = is_third ? *pair_ : any_meeting();
      const Placement timed = timed_for(*meeting, placement);
      if (!is_good(timed, *meeting)) continue;
      placement = timed;
      pair_ = is_third ? std::nullopt : meeting;
      break;
    }
    placements_.push_back(placement);
  }

  Placement any_placement(int heading) {
    Placement placement{static_cast<Rig>(random_.below(kRigs))};
    placement.start.x = std::round(random_.uniform(100, kField.width - 100));
    placement.start.y = std::round(random_.uniform(kFarthestWater, kNearestWater));
    placement.speed = on_grain(heading * random_.uniform(kSlowest, kFastest));
    return placement;
  }

  Meeting any_meeting() {
    const ShipDesign ship = launch(shipyard_, pick(placements_, random_));
    const Circle head = pick(ship.heads(), random_);
    const Tick tick = ticks_in(random_.uniform(4, 25));
    return {{Course(ship).x_at(tick) + head.center.x, ship.start.y + head.center.y}, tick};
  }

  // `placement`, moved so that one of its heads keeps `meeting`.
  Placement timed_for(const Meeting& meeting, Placement placement) {
    const Circle head = pick(launch(shipyard_, placement).heads(), random_);
    const Vec sailed{placement.speed * static_cast<double>(meeting.tick), 0};
    const Vec start = meeting.place - head.center - sailed;
    placement.start = {std::round(start.x), std::round(start.y)};
    return placement;
  }

  bool is_good(const Placement& placement, const Meeting& meeting) const {
    const Rect sea{-100, kFarthestWater, kField.width + 200, kNearestWater - kFarthestWater};
    if (!sea.contains(placement.start) || !kField.grown(-80).contains(meeting.place)) return false;
    int in_line = 0;
    int of_rig = 0;
    for (const Placement& other : placements_) {
      const Vec apart = other.start - placement.start;
      of_rig += other.rig == placement.rig ? 1 : 0;
      if (std::abs(apart.y) > 50) continue;
      // Ships that start together or sail together would hide one another for long.
      if (std::abs(apart.x) < 220 || std::abs(other.speed - placement.speed) < 0.08) return false;
      ++in_line;
    }
    return in_line < 3 && of_rig < 2;
  }

  const Fleet& shipyard_;
  Random& random_;
  std::vector<Placement> placements_;
  std::optional<Meeting> pair_;  // the latest, if only two ships keep it
};

std::string any_title(Random& random) {
  constexpr std::array kMoods{"Silent", "Drowned", "Pale",      "Sleepless",
                              "Hollow", "Silver",  "Forgotten", "Whispering"};
  constexpr std::array kWaters{"Sound", "Shoals", "Reach", "Narrows", "Deep", "Roads", "Banks"};
  const char* mood = pick(kMoods, random);
  return fmt::format("The {} {}", mood, pick(kWaters, random));
}

// The clicks that par saves. They count for little if a person could not keep up with them.
int merit_of(const Night& night) {
  const auto hurried = std::adjacent_find(night.plan.begin(), night.plan.end(),
                                          [](const PlannedClick& a, const PlannedClick& b) {
                                            return b.tick - a.tick < kLeastClickGap;
                                          });
  const int saved = count_heads(night.fleet) - night.par();
  return hurried == night.plan.end() ? saved : std::min(saved, 1);
}

}  // namespace

Night generate_night(const Fleet& shipyard, Random random) {
  const std::string title = any_title(random);
  const int fog = random.below(kMaxFog + 1);
  const int ships = kFewestShips + random.below(kMostShips - kFewestShips + 1);
  const auto attempt = [&] {
    return Night{title, fog, FleetBuilder(shipyard, random).build(ships)};
  };

  Night best = attempt();
  for (int tries = 1; tries < kFleetTries && merit_of(best) < ships; ++tries) {
    Night another = attempt();
    if (merit_of(another) > merit_of(best)) best = std::move(another);
  }
  return best;
}

}  // namespace broadside::pirates
