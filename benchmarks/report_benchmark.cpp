// Thirty pupils' recordings, from their bytes to the report.
#include <unistd.h>

#include <filesystem>

#include "core/ticks.h"
#include "replay/class/class_report.h"
#include "replay/session.h"
#include "support.h"

namespace broadside {
namespace {

// Sittings of the default length, in which the autoplayer answers and breaks the bricks.
std::vector<File> thirty_sittings(double& minutes_played) {
  desktop::Disk disk;
  const GameKind& kind = *find_game(games(), "words");
  const std::string path = std::filesystem::temp_directory_path() /
                           fmt::format("broadside-report-{}.broadside", getpid());
  std::vector<File> files;
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    Session session(
        kind, {.mode = "study", .seed = seed, .content = default_content(kind, "study", 1, disk)});
    session.record_to(disk, path);
    while (!session.match().is_over()) session.step(session.match().game().autoplay());
    files.push_back(session.recording(disk));
    minutes_played += static_cast<double>(session.match().tick()) / ticks_in(60);
  }
  std::filesystem::remove(path);
  return files;
}

void report_of_thirty(benchmark::State& state) {
  double minutes_played = 0;
  const std::vector<File> files = thirty_sittings(minutes_played);
  for ([[maybe_unused]] auto round : state) {
    ClassResults results;
    for (const File& file : files) results.add(games(), file);
    benchmark::DoNotOptimize(report_csv(results));
  }
  state.counters["minutes_each"] = minutes_played / 30;
}
BENCHMARK(report_of_thirty)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace broadside
