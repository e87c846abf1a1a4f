#include "documents/tables/number_format.h"

#include <cmath>
#include <cstdlib>

#include "core/text/date.h"
#include "core/text/strings.h"

namespace broadside::documents {
namespace {

constexpr double kLastSerialDay = 2'958'465;  // the end of 9999

// In lower case, and without what is quoted, escaped or in brackets.
std::string placeholders_of(std::string_view code) {
  std::string kept;
  while (!code.empty() && code.front() != ';') {
    const char c = code.front();
    code.remove_prefix(1);
    if (c == '"' || c == '[') {
      take_until(code, c == '"' ? '"' : ']');
    } else if (c == '\\' || c == '_' || c == '*') {
      code.remove_prefix(code.empty() ? 0 : 1);
    } else {
      kept += c;
    }
  }
  return ascii_lowercase(kept);
}

// strtod takes its decimal point from the locale, so the point moves into the exponent.
std::optional<double> stored_number(std::string_view stored) {
  const std::string lower = ascii_lowercase(stored);
  std::string_view rest = lower;
  std::string_view fraction = take_until(rest, 'e');
  const std::string_view whole = take_until(fraction, '.');
  const std::int64_t exponent =
      parse_whole<int>(rest.substr(rest.starts_with('+') ? 1 : 0)).value_or(0);
  const std::string digits = fmt::format("{}{}e{}", whole, fraction,
                                         exponent - static_cast<std::int64_t>(fraction.size()));
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string shown_moment(double serial, const NumberFormat& format, bool counts_from_1904) {
  const std::int64_t seconds = std::llround(serial * kSecondsInADay);
  std::int64_t days = seconds / kSecondsInADay;
  // To days since 1970. Excel takes 1900 for a leap year.
  days -= counts_from_1904 ? 24'107 : days < 60 ? 25'568 : 25'569;
  const std::int64_t of_day = format.has_date ? seconds % kSecondsInADay : seconds;
  std::string time = fmt::format("{}:{:02}", of_day / 3600, of_day / 60 % 60);
  if (of_day % 60 != 0) time += fmt::format(":{:02}", of_day % 60);
  if (!format.has_date) return time;
  return day_text(static_cast<int>(days)) + (format.has_time ? " " + time : "");
}

}  // namespace

NumberFormat number_format(int id, std::string_view code) {
  const auto is_in = [id](int first, int last) { return id >= first && id <= last; };
  if (code.empty()) {
    return {.has_date = is_in(14, 17) || id == 22 || is_in(27, 31) || id == 36 || is_in(50, 58),
            .has_time = is_in(18, 22) || is_in(32, 35) || is_in(45, 47),
            .is_percentage = is_in(9, 10)};
  }
  const std::string kept = placeholders_of(code);
  const auto has = [&](const char* any) { return kept.find_first_of(any) != std::string::npos; };
  return {.has_date = has("yd") || kept.find("mmm") != std::string::npos,
          .has_time = has("hs"),
          .is_percentage = has("%"),
          .least_digits = kept.size() < 20 && kept.find_first_not_of('0') == std::string::npos
                              ? kept.size()
                              : 0};
}

std::string shown_number(std::string_view stored, const NumberFormat& format,
                         bool counts_from_1904) {
  const std::optional<double> value = stored_number(trimmed(stored));
  if (!value) return std::string(stored);
  if ((format.has_date || format.has_time) && *value >= 0 && *value <= kLastSerialDay) {
    return shown_moment(*value, format, counts_from_1904);
  }
  // A spreadsheet shows 15 digits, which hides the error in 0.1 + 0.2.
  if (format.is_percentage) return fmt::format("{:.15g}%", *value * 100);
  std::string digits = fmt::format("{:.15g}", *value);
  if (*value >= 0 && digits.size() < format.least_digits) {
    digits.insert(0, format.least_digits - digits.size(), '0');
  }
  return digits;
}

}  // namespace broadside::documents
