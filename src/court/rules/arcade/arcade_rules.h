// The numbers that a mode gives arcade play. The rules read them afresh on every tick.
#pragma once

#include "court/rules/arcade/difficulty.h"
#include "game/setup.h"

namespace broadside::court {

struct ArcadeRules {
  Difficulty difficulty;
  double ball_radius = 0;
  double neighbour_gap = 1;  // bricks nearer to each other than this are neighbours
  int max_multiplier = 1;    // a brick's points are multiplied by the streak, up to this
  bool helps = true;
  int players = 1;
  bool ends_when_bare = true;  // with no brick left to break
  // The random bonus is never a harmful one, and extra time is stretched as effects are.
  bool has_gentle_neutral_bonuses = false;

  int scaled(int points) const { return points * difficulty.points_percent / 100; }
};

inline constexpr std::string_view kHelpOption = "last-brick-help";

inline int players_in(const Setup& setup) {
  const auto given = setup.options.find(kPlayersOption);
  return given != setup.options.end() && given->second == "2" ? 2 : 1;
}

inline bool wants_help(const Setup& setup) {
  return setup.options.find(kHelpOption)->second == "on";
}

}  // namespace broadside::court
