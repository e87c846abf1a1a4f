// A file that is being read in the background, on a thread or in a worker.
#pragma once

#include <memory>
#include <optional>

#include "game/find_content.h"

namespace broadside {

// Destroying it cancels the reading.
class ReadingJob {
 public:
  virtual ~ReadingJob() = default;

  // From 0 to 1.
  virtual double progress() const = 0;
  // Nothing until it is done. It gives its result once.
  virtual std::optional<ReadResult> take_result() = 0;
};

}  // namespace broadside
