// Calendar days. A `date` is written as one number, 20261225, and a `day` is counted from 1970.
#pragma once

#include <fmt/core.h>

#include <chrono>
#include <ctime>
#include <string>

namespace broadside {

inline int date_of(const std::tm& time) {
  return (time.tm_year + 1900) * 10'000 + (time.tm_mon + 1) * 100 + time.tm_mday;
}

// For what is stored, and what is the same for everyone.
inline int utc_date(std::time_t time) {
  return date_of(*std::gmtime(&time));
}

// For what the player is shown.
inline int local_date(std::time_t time) {
  return date_of(*std::localtime(&time));
}

inline constexpr std::time_t kSecondsInADay = 86'400;

// Days since 1970, by the player's own calendar.
inline int local_day(std::time_t time) {
  return static_cast<int>((time + std::localtime(&time)->tm_gmtoff) / kSecondsInADay);
}

// "2026-12-25".
inline std::string date_text(int date) {
  return fmt::format("{}-{:02}-{:02}", date / 10'000, date / 100 % 100, date % 100);
}

// The same for a count of days since 1970. A time_t may have only 32 bits.
inline std::string day_text(int day) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

}  // namespace broadside
