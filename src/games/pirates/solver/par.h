// Par: a timetable of the fewest clicks that sink a fleet.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "game/input.h"
#include "games/pirates/content/course.h"

namespace broadside::pirates {

struct PlannedClick {
  Tick tick = 0;
  Spot spot;
  std::vector<int> heads;  // those it is the first to hit, numbered through the fleet; never none

  // Whether any of its heads is still to hit. `is_hit` has a flag for each head of the fleet.
  bool is_needed(const std::vector<bool>& is_hit) const {
    return std::any_of(heads.begin(), heads.end(), [&](int head) { return !is_hit[head]; });
  }
};

// In order of time, at most one to a tick. Par is its size.
using Plan = std::vector<PlannedClick>;

// Every head of `fleet` must be one that can be reached.
Plan plan_clicks(const Fleet& fleet);

// The same search, a slice at a time, so that no frame has to wait for it.
class ParSearch {
 public:
  explicit ParSearch(const Fleet& fleet);
  ~ParSearch();

  // Works for about `steps`. It gives the plan once, when that is ready.
  std::optional<Plan> advance(std::int64_t steps);

 private:
  class Work;

  std::unique_ptr<Work> work_;
};

// What par would be for the heads that are left, of a fleet whose whole `plan` is known. `is_hit`
// has a flag for each head. It is quick enough to ask after every click.
int clicks_still_needed(const Fleet& fleet, const Plan& plan, const std::vector<bool>& is_hit);

}  // namespace broadside::pirates
