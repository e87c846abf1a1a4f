// The run that everyone plays on one day.
#pragma once

#include <string>

#include "core/text/date.h"
#include "game/perk_info.h"
#include "game/setup.h"

namespace broadside {

inline bool is_daily_run(const Options& options) {
  const auto pool = options.find(kPerksOption);
  return pool != options.end() && pool->second == kDailyPerks;
}

// The start of Summary::variant for that day's run, which has a table of best scores to itself.
inline std::string daily_variant(int date) {
  return "daily " + date_text(date);
}

}  // namespace broadside
