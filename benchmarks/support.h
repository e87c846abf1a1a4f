// What the benchmarks share.
#pragma once

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <vector>

#include "core/random.h"
#include "desktop/os/disk.h"
#include "game/find_content.h"
#include "games/all_games.h"
#include "replay/match.h"

namespace broadside {

inline const Games& games() {
  static const Games all = all_games();
  return all;
}

// On `text` if there is one, else on the game's default content.
inline Match start_match(std::string_view game, const std::string& mode, int level = 1,
                         const std::string& text = "") {
  desktop::Disk disk;
  const GameKind& kind = *find_game(games(), game);
  return {kind,
          {.mode = mode,
           .seed = 1,
           .level = level,
           .content = text.empty() ? default_content(kind, mode, 1, disk)
                                   : read_content(kind, {"book", text},
                                                  reading_for(*kind.find_mode(mode)), disk)}};
}

// `bytes` of words drawn at random from `vocabulary`, with `line_end` after every twelfth.
inline std::string make_text(const std::vector<std::string_view>& vocabulary, std::size_t bytes,
                             std::string_view line_end = "\n") {
  Random random(1);
  std::string text;
  for (int count = 1; text.size() < bytes; ++count) {
    text += vocabulary[random.below(static_cast<int>(vocabulary.size()))];
    if (count % 12 == 0) text += line_end;
  }
  return text;
}

inline const std::vector<std::string_view> kEnglishText{
    "the ",       "harbour ", "a ",   "lantern, ",      "of ",
    "printer's ", "tide. ",   "and ", "extraordinary ", "café "};

inline double heap_mib() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

inline void once(benchmark::internal::Benchmark* family) {
  family->Iterations(1)->Unit(benchmark::kMillisecond);
}

// Times many small pieces of work one by one, for their percentiles.
class Timings {
 public:
  template <class Work>
  void time(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - start;
    add(taken.count());
  }
  void add(double milliseconds) { milliseconds_.push_back(milliseconds); }

  void report(benchmark::State& state) {
    std::sort(milliseconds_.begin(), milliseconds_.end());
    state.counters["median_ms"] = milliseconds_[milliseconds_.size() / 2];
    state.counters["p99_ms"] = milliseconds_[milliseconds_.size() * 99 / 100];
    state.counters["slowest_ms"] = milliseconds_.back();
  }

 private:
  std::vector<double> milliseconds_;
};

}  // namespace broadside
