// Playing a recording again, to watch it.
#pragma once

#include <vector>

#include "replay/recording.h"

namespace broadside {

class Playback {
 public:
  explicit Playback(Recording recording);

  const Recording& recording() const { return recording_; }
  Match& match() { return match_; }
  std::int64_t length() const { return length_; }
  bool is_at_end() const { return match_.tick() >= length_ || match_.is_over(); }

  // It must not be at its end.
  void step();
  // Loads the nearest stored state, and plays at most one checkpoint from there.
  void seek(std::int64_t tick);

 private:
  void cue(int number);

  Recording recording_;
  Match match_;
  std::int64_t length_;
  int number_ = 0;             // of the checkpoint being played
  std::vector<Input> inputs_;  // that it has left, the next one last
};

}  // namespace broadside
