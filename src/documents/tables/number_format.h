// A workbook stores dates, times and percentages as plain numbers, with a format to show them in.
#pragma once

#include <string>
#include <string_view>

namespace broadside::documents {

struct NumberFormat {
  bool has_date = false;
  bool has_time = false;
  bool is_percentage = false;
  std::size_t least_digits = 0;  // "000" shows 7 as 007
};

// `code` is empty for a format that is built in.
NumberFormat number_format(int id, std::string_view code);

// Dates are written as 2026-12-25, since the order of day and month is not stored.
std::string shown_number(std::string_view stored, const NumberFormat& format,
                         bool counts_from_1904);

}  // namespace broadside::documents
