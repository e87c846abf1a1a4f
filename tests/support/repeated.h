// Long inputs from short ones.
#pragma once

#include <string>
#include <string_view>

namespace broadside {

inline std::string repeated(std::string_view unit, std::size_t count) {
  const std::size_t size = unit.size() * count;
  std::string all(unit.substr(0, size));
  all.reserve(size);
  while (all.size() < size) all.append(all, 0, size - all.size());
  return all;
}

}  // namespace broadside
