// Long inputs from short ones.
#pragma once

#include <string>
#include <string_view>

namespace broadside {

inline std::string repeated(std::string_view unit, std::size_t count) {
  std::string all;
  all.reserve(unit.size() * count);
  for (; count > 0; --count) all += unit;
  return all;
}

}  // namespace broadside
