// Playing a recording again: to watch it, or to check it.
#pragma once

#include <optional>
#include <string>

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

struct Verdict {
  std::string summary;                 // one line of JSON, with "verified"
  std::optional<std::string> failure;  // names the first tick that differs
};

// Plays every input again from the start, and checks each stored state and the result.
Verdict verify(const Recording& recording);

}  // namespace broadside
