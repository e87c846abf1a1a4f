#include "replay/playback.h"

namespace broadside {

Playback::Playback(Recording recording)
    : recording_(std::move(recording)),
      match_(recording_.kind(), recording_.setup()),
      length_(recording_.checkpoint(recording_.checkpoints()).tick) {}

void Playback::step() {
  if (inputs_.empty()) cue(number_ + 1);
  match_.step(inputs_.back());
  inputs_.pop_back();
}

void Playback::cue(int number) {
  const Checkpoint checkpoint = recording_.checkpoint(number);
  for (const HeldInput& held : checkpoint.held_inputs) {
    inputs_.insert(inputs_.end(), held.ticks, held.input);
  }
  std::reverse(inputs_.begin(), inputs_.end());
  if (inputs_.empty() || match_.tick() + std::ssize(inputs_) != checkpoint.tick) {
    inputs_.clear();
    throw Error("{}: the inputs after tick {} are missing or damaged", recording_.name(),
                match_.tick());
  }
  number_ = number;
}

void Playback::seek(std::int64_t tick) {
  number_ = recording_.checkpoint_at(tick);
  inputs_.clear();
  recording_.restore(number_, match_);
  while (match_.tick() < tick && !is_at_end()) step();
}

}  // namespace broadside
