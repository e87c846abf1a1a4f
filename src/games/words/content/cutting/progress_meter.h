// Reports the progress of one pass over a text, as a part of the whole reading.
#pragma once

#include <algorithm>
#include <functional>

namespace broadside::words {

using Progress = std::function<void(double)>;

class ProgressMeter {
 public:
  // The pass goes over `units` of text, while the whole goes `from` one share `to` another.
  ProgressMeter(const Progress& progress, double from, double to, std::size_t units)
      : progress_(progress), from_(from), to_(to), units_(units) {}

  void advance(std::size_t units) {
    done_ += units;
    if (done_ < next_report_) return;
    next_report_ = done_ + kUnitsPerReport;
    const double share = std::min(1.0, static_cast<double>(done_) / static_cast<double>(units_));
    if (progress_) progress_(from_ + (to_ - from_) * share);
  }

 private:
  // The slowest work, cutting by a dictionary, takes a few hundredths of a second for these.
  static constexpr std::size_t kUnitsPerReport = 1 << 16;

  const Progress& progress_;
  double from_;
  double to_;
  std::size_t units_;
  std::size_t done_ = 0;
  std::size_t next_report_ = kUnitsPerReport;
};

}  // namespace broadside::words
