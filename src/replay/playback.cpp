#include "replay/playback.h"

#include "replay/report.h"

namespace broadside {
namespace {

// Throws an Error at the first checkpoint that does not hold.
void check_every_checkpoint(const Recording& recording, Match& match) {
  std::uint64_t seal = recording.checkpoint(0).seal;
  for (int number = 1; number <= recording.checkpoints(); ++number) {
    const Checkpoint checkpoint = recording.checkpoint(number);
    for (const HeldInput& run : checkpoint.runs) {
      for (int tick = 0; tick < run.ticks && !match.is_over(); ++tick) match.step(run.input);
    }
    if (const auto what = recording.difference(number, match)) {
      throw Error("{}: the stored {} is not what the inputs give", recording.name(), *what);
    }
    seal = checkpoint.seal_after(seal);
    if (seal != checkpoint.seal) {
      throw Error("{}: the inputs or the setup are not those that were recorded", recording.name());
    }
  }
}

}  // namespace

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
  for (const HeldInput& run : checkpoint.runs) inputs_.insert(inputs_.end(), run.ticks, run.input);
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

Verdict verify(const Recording& recording) {
  Match match(recording.kind(), recording.setup());
  Verdict verdict;
  try {
    check_every_checkpoint(recording, match);
  } catch (const Error& error) {
    verdict.failure = fmt::format("{}; it first differs at tick {}", error.what(), match.tick());
  }
  verdict.summary = print_verdict(match, !verdict.failure);
  return verdict;
}

}  // namespace broadside
