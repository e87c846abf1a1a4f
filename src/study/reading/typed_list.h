// Lists that people type: "1. key - Schlüssel".
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "documents/tables/table.h"

namespace broadside::study {

// What stands between the two sides. Where a list has two equally often, the earlier counts.
enum class PairMark { equals, dash, colon, hyphen };
inline constexpr std::array kPairMarks{PairMark::equals, PairMark::dash, PairMark::colon,
                                       PairMark::hyphen};

struct TypedPair {
  std::string_view left;
  std::string_view right;
};

// Without its number or bullet, and trimmed.
std::string_view without_list_marker(std::string_view line);
// Nothing unless `line` has that mark with text on both sides.
std::optional<TypedPair> split_pair(std::string_view line, PairMark mark);
// At the usual mark, or else at any other but a bare hyphen.
std::optional<TypedPair> split_at_any_mark(std::string_view line, PairMark usual);

// A line that is no pair is a row of one cell.
documents::Table read_typed_list(std::string_view lines, PairMark usual);

}  // namespace broadside::study
