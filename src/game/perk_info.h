// What the menus and the command line know of a run's perks.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace broadside {

// The option that says which perks a run may offer: any of the three pools below, and names of
// feats or perks, joined by "+".
inline constexpr std::string_view kPerksOption = "perks";
inline constexpr std::string_view kAllPerks = "all";
inline constexpr std::string_view kStarterPerks = "starter";
inline constexpr std::string_view kDailyPerks = "daily";  // drawn by the seed, which is a date

enum class PerkFamily { combo, points, attack, defence };

struct PerkInfo {
  std::string_view name;
  std::string_view title;  // for tr()
  std::string_view icon;
  PerkFamily family = PerkFamily::combo;
  std::string_view feat;          // that unlocks it, or kStarterPerks
  std::string_view task;          // what that feat is, for tr()
  int feat_order = 0;             // easier feats come first
  std::vector<std::string> help;  // at each level
};

}  // namespace broadside
