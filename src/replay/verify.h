// Checking a recording by playing its inputs again.
#pragma once

#include <optional>
#include <string>

#include "replay/recording.h"

namespace broadside {

// Plays `match`, which is at the recording's start, through checkpoint `last`, and checks all that
// is stored on the way. Throws an Error that names the first tick that differs.
void play_and_check(const Recording& recording, int last, Match& match);

// What `broadside verify` reports.
struct Verdict {
  std::optional<std::string> failure;
  std::string json;   // the summary on one line, with "verified" and how it was played
  std::string words;  // the same in plain sentences, or else the failure
  bool is_whole_and_unaided = false;  // verified, finished, unassisted and never slowed
};

Verdict verify(const Recording& recording);

}  // namespace broadside
