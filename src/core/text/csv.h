// Writing text for a spreadsheet.
#pragma once

#include <string>
#include <string_view>

namespace broadside {

// A byte-order mark, by which Excel knows UTF-8.
inline constexpr std::string_view kCsvStart = "\xef\xbb\xbf";

// In quotes. One that a spreadsheet would take for a formula gets an apostrophe in front.
std::string csv_cell(std::string_view text);

}  // namespace broadside
