// The way that a level set takes through the places.
#pragma once

#include <cstddef>
#include <string_view>

#include "games/brickout/content/level_set.h"
#include "games/brickout/look/places.h"

namespace broadside::brickout {

// Of the levels that come with the game.
inline constexpr std::string_view kOwnAuthor = "Broadside";

class Route {
 public:
  static constexpr int kLevelsInLeg = 3;

  // Broadside's own sets sail from the harbour. Any other starts at a place that its first level
  // picks, so that trying many sets does not show the same one every time.
  explicit Route(const Level& first_level);

  // Levels count from 1. A long set goes round again.
  const Place& place_of(int level) const {
    return kPlaces.at((first_place_ + (level - 1) / kLevelsInLeg) % kPlaces.size());
  }
  static bool begins_leg(int level) { return (level - 1) % kLevelsInLeg == 0; }

 private:
  std::size_t first_place_;
};

}  // namespace broadside::brickout
