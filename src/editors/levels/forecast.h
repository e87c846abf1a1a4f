// How long a level takes and how hard it is, from several plays by the stand-in on `easy`.
#pragma once

#include <memory>

#include "editors/levels/level_page.h"
#include "game/game_kind.h"
#include "playtest/trial.h"

namespace broadside::editors {

// It counts ticks and not time, so the same level always gets the same answer.
class Forecast {
 public:
  explicit Forecast(Level level);

  // One frame's share. Thirty are enough, unless a single play needs more.
  void work();
  bool is_ready() const { return trial_ == nullptr; }
  // Means over the plays; all 0 if there is nothing to break.
  Rating rating() const;

 private:
  void start_trial();

  Level level_;
  std::unique_ptr<playtest::RunningTrial> trial_;
  int frames_ = 0;
  int plays_ = 0;
  double seconds_ = 0;
  int lives_lost_ = 0;
};

}  // namespace broadside::editors
