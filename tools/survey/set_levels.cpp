#include "set_levels.h"

#include <atomic>
#include <future>
#include <thread>

#include "desktop/os/disk.h"
#include "games/brickout/content/installed_sets.h"

namespace broadside::survey {

std::vector<LevelsOfSet> read_sets(const std::string& folder) {
  desktop::Disk disk;
  std::vector<LevelsOfSet> sets;
  for (const std::string& name : disk.list_folder(folder)) {
    const File file =
        disk.read_file(fmt::format("{}/{}", folder, name), brickout::kMaxLevelSetBytes);
    sets.push_back(
        {name, at_place(name, [&] { return brickout::read_level_set(file.bytes); }).levels});
  }
  if (sets.empty()) throw Error("there are no level sets in {}; install lbreakouthd-data", folder);
  return sets;
}

void work_through(std::size_t count, const std::function<void(std::size_t)>& work) {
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
