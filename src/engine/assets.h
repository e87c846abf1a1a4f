// The files under assets/, which the build puts inside the program.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace broadside {

struct Asset {
  std::string_view name;  // the path below assets/
  std::string_view bytes;
};

// In order of name.
std::span<const Asset> all_assets();

// Those below `folder`, named by the rest of their path.
std::vector<Asset> assets_in(std::string_view folder);

std::optional<std::string_view> find_asset(std::string_view name);

}  // namespace broadside
