#include "desktop/os/reading_thread.h"

#include "desktop/os/disk.h"

namespace broadside::desktop {
namespace {

// Not an Error, so that no reader takes it for a fault in the file.
struct Cancelled {};

}  // namespace

ReadingThread::ReadingThread(const GameKind& kind, std::shared_ptr<const File> file,
                             Reading reading) {
  reading.progress = [this](double share) {
    if (is_cancelled_) throw Cancelled();
    progress_ = share;
  };
  result_ =
      std::async(std::launch::async, [&kind, file = std::move(file), reading = std::move(reading)] {
        Disk own_decoders;
        return try_reading(kind, *file, reading, own_decoders);
      });
}

std::optional<ReadResult> ReadingThread::wait_for(std::chrono::milliseconds most) {
  if (!result_.valid() || result_.wait_for(most) != std::future_status::ready) return std::nullopt;
  return result_.get();
}

}  // namespace broadside::desktop
