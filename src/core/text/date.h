// A date is a day as one number: 20261225.
#pragma once

#include <fmt/core.h>

#include <ctime>
#include <string>

namespace broadside {

inline int date_of(const std::tm& day) {
  return (day.tm_year + 1900) * 10'000 + (day.tm_mon + 1) * 100 + day.tm_mday;
}

// For what is stored, and what is the same for everyone.
inline int utc_date(std::time_t time) {
  return date_of(*std::gmtime(&time));
}

// For what the player is shown.
inline int local_date(std::time_t time) {
  return date_of(*std::localtime(&time));
}

// "18:30", where the player is.
inline std::string local_time_text(std::time_t time) {
  const std::tm local = *std::localtime(&time);
  return fmt::format("{:02}:{:02}", local.tm_hour, local.tm_min);
}

// "2026-12-25".
inline std::string date_text(int date) {
  return fmt::format("{}-{:02}-{:02}", date / 10'000, date / 100 % 100, date % 100);
}

}  // namespace broadside
