// Reads a file on a thread of its own.
#pragma once

#include <atomic>
#include <chrono>
#include <future>

#include "game/reading_job.h"

namespace broadside::desktop {

class ReadingThread final : public ReadingJob {
 public:
  ReadingThread(const GameKind& kind, std::shared_ptr<const File> file, Reading reading);
  ReadingThread(const ReadingThread&) = delete;
  ReadingThread& operator=(const ReadingThread&) = delete;
  ~ReadingThread() override { is_cancelled_ = true; }

  double progress() const override { return progress_; }
  std::optional<ReadResult> take_result() override { return wait_for({}); }
  std::optional<ReadResult> wait_for(std::chrono::milliseconds most);

 private:
  std::atomic<double> progress_ = 0;
  std::atomic<bool> is_cancelled_ = false;
  std::future<ReadResult> result_;  // last, since destroying it waits for the thread
};

}  // namespace broadside::desktop
