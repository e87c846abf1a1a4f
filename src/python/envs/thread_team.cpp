#include "python/envs/thread_team.h"

#include <chrono>
#include <utility>

namespace broadside::python {
namespace {

// Waking a thread takes about as long as a step, so a helper stays awake for the next one.
constexpr std::chrono::microseconds kStayAwake{200};

}  // namespace

ThreadTeam::ThreadTeam(int size, std::function<void(int)> work)
    : work_(std::move(work)), shares_(size) {
  try {
    for (int share = 1; share < size; ++share) {
      helpers_.emplace_back(&ThreadTeam::help_with, this, share);
    }
  } catch (...) {
    dismiss();
    throw;
  }
}

ThreadTeam::~ThreadTeam() {
  dismiss();
}

void ThreadTeam::dismiss() {
  is_dismissed_ = true;
  ++round_;
  round_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

// The caller takes any share whose helper has not begun it, so a busy machine does not hold a step
// up, and nor does a fork, which leaves the helpers behind.
void ThreadTeam::run() {
  if (helpers_.empty()) return work_(0);
  shares_left_ = static_cast<int>(shares_.size());
  const std::uint32_t round = ++round_;
  round_.notify_all();
  for (int share = 0; share < std::ssize(shares_); ++share) try_share(share, round);
  while (shares_left_ > 0) std::this_thread::yield();

  std::exception_ptr first;
  for (Share& share : shares_) {
    if (share.failure && !first) first = share.failure;
    if (share.failure) share.failure = nullptr;
  }
  if (first) std::rethrow_exception(first);
}

void ThreadTeam::help_with(int share) {
  for (std::uint32_t seen = 0;;) {
    const auto bedtime = std::chrono::steady_clock::now() + kStayAwake;
    while (round_ == seen && std::chrono::steady_clock::now() < bedtime) std::this_thread::yield();
    round_.wait(seen);
    seen = round_;
    if (is_dismissed_) return;
    try_share(share, seen);
  }
}

void ThreadTeam::try_share(int share, std::uint32_t round) {
  std::uint32_t earlier = round - 1;
  if (!shares_[share].taken_in.compare_exchange_strong(earlier, round)) return;
  try {
    work_(share);
  } catch (...) {
    shares_[share].failure = std::current_exception();
  }
  --shares_left_;
}

}  // namespace broadside::python
