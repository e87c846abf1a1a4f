// A date is a day in UTC as one number: 20261225.
#pragma once

#include <fmt/core.h>

#include <ctime>
#include <string>

namespace broadside {

inline int date_at(std::time_t time) {
  const std::tm* day = std::gmtime(&time);
  return (day->tm_year + 1900) * 10'000 + (day->tm_mon + 1) * 100 + day->tm_mday;
}

// "2026-12-25".
inline std::string date_text(int date) {
  return fmt::format("{}-{:02}-{:02}", date / 10'000, date / 100 % 100, date % 100);
}

}  // namespace broadside
