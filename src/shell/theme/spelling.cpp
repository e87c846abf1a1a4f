#include "shell/theme/spelling.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/text/strings.h"

namespace broadside::shell {
namespace {

std::string without_joints(std::string_view name) {
  std::string letters = ascii_lowercase(name.substr(0, 64));
  std::erase_if(letters, [](char c) { return c == '-' || c == '_' || c == ' ' || c == '.'; });
  return letters;
}

// Levenshtein's distance, with two neighbours swapped as one edit.
std::size_t edits_between(const std::string& one, const std::string& other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  for (std::size_t i = 1; i <= one.size(); ++i) {
    const std::vector<std::size_t> two_above = std::exchange(above, row);
    row[0] = i;
    for (std::size_t j = 1; j <= other.size(); ++j) {
      row[j] = std::min(
          {above[j] + 1, row[j - 1] + 1, above[j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1]) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string nearest_name(std::string_view typed, const std::vector<std::string>& names) {
  const std::string letters = without_joints(typed);
  std::size_t too_many = letters.size() < 8 ? 2 : 3;
  std::string nearest;
  for (const std::string& name : names) {
    const std::size_t edits = edits_between(letters, without_joints(name));
    if (edits >= too_many) continue;
    too_many = edits;
    nearest = name;
  }
  return nearest;
}

}  // namespace broadside::shell
