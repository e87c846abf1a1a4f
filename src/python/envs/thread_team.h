// Threads that do the shares of one short job after another.
#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

namespace broadside::python {

class ThreadTeam {
 public:
  // `work(share)` does one of `size` shares. The caller of run() is one of the threads.
  ThreadTeam(int size, std::function<void(int)> work);
  ~ThreadTeam();

  // Does every share once, and then throws what the first to fail threw.
  void run();

 private:
  struct alignas(64) Share {
    std::atomic<std::uint32_t> taken_in{0};  // the latest round
    std::exception_ptr failure;
  };

  void help_with(int share);
  void try_share(int share, std::uint32_t round);
  void dismiss();

  std::function<void(int)> work_;
  std::vector<Share> shares_;
  std::atomic<std::uint32_t> round_{0};
  std::atomic<int> shares_left_{0};
  std::atomic<bool> is_dismissed_{false};
  std::vector<std::thread> helpers_;
};

}  // namespace broadside::python
