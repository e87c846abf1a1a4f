#include "core/assets.h"

#include <stdexcept>
#include <string>

namespace broadside {

std::vector<Asset> Assets::in(std::string_view folder) const {
  const std::string prefix = std::string(folder) + '/';
  std::vector<Asset> found;
  for (const Asset& asset : all_) {
    if (asset.name.starts_with(prefix)) {
      found.push_back({asset.name.substr(prefix.size()), asset.bytes});
    }
  }
  return found;
}

std::string_view Assets::at(std::string_view name) const {
  for (const Asset& asset : all_) {
    if (asset.name == name) return asset.bytes;
  }
  throw std::out_of_range(std::string(name));
}

}  // namespace broadside
