// The stand-in plays many runs in one way, and these are what came of them.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "game/game_kind.h"
#include "run/rules/board.h"

namespace broadside::survey {

enum class Chooser { at_random, well, never };

struct RunPlan {
  std::string pool;  // a value of --perks
  Chooser chooser = Chooser::well;
  int runs = 0;
  std::uint64_t first_seed = 1;
};

struct RunTrials {
  std::vector<double> scores;                // without the points for skipping
  std::vector<double> minutes;               // of each run that was won
  std::array<double, run::kBoards> ticks{};  // with a ball in play on each board, in all
  std::array<double, run::kBoards> lost{};
  std::array<double, run::kBoards> cleared{};
  int faults = 0;  // runs with a board that did not end, or a ball in a brick or off the field

  double median_score() const;
  double share_won() const;
  // The balls that clearing a board has cost, on average.
  double cost_of_a_board() const;
};

// The runs take `contents` in turn.
RunTrials play_runs(const GameKind& kind, const std::vector<Content>& contents,
                    const Options& options, const RunPlan& plan);

}  // namespace broadside::survey
