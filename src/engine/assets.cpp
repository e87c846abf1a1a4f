#include "engine/assets.h"

#include <string>

namespace broadside {

std::vector<Asset> assets_in(std::string_view folder) {
  const std::string prefix = std::string(folder) + '/';
  std::vector<Asset> found;
  for (const Asset& asset : all_assets()) {
    if (asset.name.starts_with(prefix)) {
      found.push_back({asset.name.substr(prefix.size()), asset.bytes});
    }
  }
  return found;
}

std::optional<std::string_view> find_asset(std::string_view name) {
  for (const Asset& asset : all_assets()) {
    if (asset.name == name) return asset.bytes;
  }
  return std::nullopt;
}

}  // namespace broadside
