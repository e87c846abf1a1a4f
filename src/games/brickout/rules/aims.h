// What earns a level's three stars: clearing it, losing no life, and a third aim that suits its
// bricks. They are read off the court and keep no state, so they change neither play nor any hash.
#pragma once

#include <array>

#include "court/rules/arcade/arcade.h"
#include "games/brickout/content/level_set.h"

namespace broadside::brickout {

class Aims {
 public:
  // `none` is for a level with nothing to break, which has no aims at all.
  enum class Third { none, beat_par, widen_paddle, keep_two_balls, break_wall };

  Aims() = default;
  // `number` is the level's place in its set, from 1.
  Aims(const Level& level, int number, const court::ArcadeRules& rules);

  Third third() const { return third_; }
  int par_seconds() const { return par_seconds_; }

  // For each aim in order, whether it has been met or still can be.
  std::array<bool, 3> standing(const court::Arcade& arcade) const;
  // How many of them are. Once the level is clear, these are the stars that it has earned.
  int stars_in_reach(const court::Arcade& arcade) const;
  // Whether the third would be met if the level ended now.
  bool holds_third(const court::Arcade& arcade) const;

 private:
  bool may_yet_meet_third(const court::Arcade& arcade) const;

  Third third_ = Third::none;
  int par_seconds_ = 0;
  int walls_ = 0;  // that an energy ball can break, at the start
};

}  // namespace broadside::brickout
