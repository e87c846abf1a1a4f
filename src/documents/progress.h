// Tells whoever waits how far reading has come. Any call may throw, which cancels the reading.
#pragma once

#include <functional>
#include <utility>

namespace broadside::documents {

class Progress {
 public:
  explicit Progress(std::function<void(double)> listener) : listener_(std::move(listener)) {}

  // The last stage is done, and the next one ends at `share` of the whole.
  void begin_stage(double share) {
    done_ = std::exchange(stage_end_, share);
    report();
  }

  // Parsers cannot tell how much is left, so each report creeps towards the stage's end.
  void report() {
    done_ += (stage_end_ - done_) / 256;
    if (listener_) listener_(done_);
  }

  // For steps of a few microseconds or less.
  void count_step() {
    if (++steps_ % 4096 == 0) report();
  }

 private:
  std::function<void(double)> listener_;
  double done_ = 0;
  double stage_end_ = 0;
  unsigned steps_ = 0;
};

}  // namespace broadside::documents
