// The feats that unlock perks.
#pragma once

#include <bitset>
#include <string_view>

namespace broadside::run {

// Recordings store these by number, so new ones go at the end.
enum class Feat {
  none,  // for a perk that needs no unlocking
  two_boards,
  top_level,
  combo_100,
  four_balls,
  long_flight,
  skip,
  ghost_ship,
  quick_board,
  flawless,
  combo_300,
  high_score,
  kraken,
};

inline constexpr int kFeatCount = static_cast<int>(Feat::kraken) + 1;

struct FeatInfo {
  std::string_view name;  // as the option --perks and the player's profile have it
  std::string_view task;  // for tr()
};

const FeatInfo& info_of(Feat feat);

using Feats = std::bitset<kFeatCount>;

struct Run;

// Adds the feats that the run's present state has earned.
void note_feats(Run& run);

}  // namespace broadside::run
