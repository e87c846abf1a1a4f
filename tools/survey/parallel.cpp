#include "parallel.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace broadside::survey {

void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      fmt::print(stderr, "\r{} of {}", index + 1, count);
      work(index);
    }
  };
  std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
  for (auto& worker : workers) worker = std::async(std::launch::async, take_turns);
  for (auto& worker : workers) worker.get();
  fmt::print(stderr, "\n");
}

}  // namespace broadside::survey
