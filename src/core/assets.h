// Files that the build puts inside the program. A layer that has some declares `Assets assets()`,
// and cmake/EmbedAssets.cmake defines it.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace broadside {

struct Asset {
  std::string_view name;  // its path below the assets folder
  std::string_view bytes;
};

class Assets {
 public:
  explicit Assets(std::span<const Asset> all) : all_(all) {}

  // Those below `folder`, named by the rest of their path and in that order.
  std::vector<Asset> in(std::string_view folder) const;
  // The bytes of one that must be there.
  std::string_view at(std::string_view name) const;

 private:
  std::span<const Asset> all_;
};

}  // namespace broadside
