// The stand-in plays one of Brick Out's levels to its end, however many lives that takes.
#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "games/brickout/rules/aims.h"
#include "playtest/stand_in.h"

namespace broadside::playtest {

struct Trial {
  double seconds = 0;
  int lives_lost = 0;
  brickout::Aims::Third third = brickout::Aims::Third::none;
  std::array<bool, 3> aims_met{};  // none, if a real game would have been lost
};

// A trial that is played a little at a time.
class RunningTrial {
 public:
  RunningTrial(const brickout::Level& level, const court::Difficulty& difficulty,
               std::uint64_t seed);
  ~RunningTrial();

  // Returns how many of the `ticks` it used.
  int play(int ticks);
  bool is_over() const;
  // `number` is the level's place in its set.
  Trial result(int number) const;

 private:
  class EndlessLives;

  std::unique_ptr<EndlessLives> game_;
  StandIn player_;
};

Trial try_level(const brickout::Level& level, int number, const court::Difficulty& difficulty,
                std::uint64_t seed);

}  // namespace broadside::playtest
