// A stand-in for a pupil's hands. It plays through the shell's own controls, misses the middle of
// what it points at, often presses twice, and goes on pressing for a moment after a burst has
// ended.
#pragma once

#include <map>

#include "core/random.h"
#include "games/words/rules/study/study_rules.h"
#include "replay/match.h"
#include "shell/input/controls.h"

namespace broadside::survey {

class Pupil {
 public:
  enum class Means { finger, mouse, digits, arrows };

  // One that does not `know` the answers guesses.
  Pupil(const Match& match, Means means, bool knows, std::uint64_t seed);

  // Call it on every tick.
  Input play();
  // Presses that were meant as an answer, and taken for none.
  int retries() const { return retries_; }

 private:
  void plan();
  void plan_answer();
  // Each schedules gestures from tick `at`, and returns the tick of its last.
  int press_key(int at, const std::string& key);
  int press_at(int at, Vec place, int ticks);
  int hold_digit(int at, char digit);
  int ticks_between(double least_seconds, double most_seconds);
  Vec scatter(double deviation);

  const Match& match_;
  const words::StudyWords& game_;
  Means means_;
  bool knows_;
  Random random_;
  Settings settings_;
  shell::Controls controls_;
  std::multimap<int, shell::Gesture> planned_;  // by tick
  int now_ = 0;
  int busy_until_ = 0;
  int tried_turn_ = -1;
  int retries_ = 0;
};

}  // namespace broadside::survey
