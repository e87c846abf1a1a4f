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

// How the variant of that day's best scores begins.
inline std::string daily_variant(int date) {
  return "daily " + date_text(date);
}

}  // namespace broadside
