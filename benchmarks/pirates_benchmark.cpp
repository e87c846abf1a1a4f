// How long Ghost Pirates takes to find par, and to start on the largest scenes that it accepts.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <chrono>

#include "games/pirates/content/scene.h"
#include "games/pirates/rules/ghost_pirates.h"
#include "games/pirates/voyage/charted_nights.h"
#include "games/pirates/voyage/generated_nights.h"

namespace broadside::pirates {
namespace {

// Times `work(0)` up to `work(count - 1)`, and reports the slowest of them beside the mean.
template <class Work>
void time_each(benchmark::State& state, int count, Work work) {
  using Clock = std::chrono::steady_clock;
  std::chrono::duration<double, std::milli> slowest{};
  while (state.KeepRunningBatch(count)) {
    for (int index = 0; index < count; ++index) {
      const auto start = Clock::now();
      benchmark::DoNotOptimize(work(index));
      slowest = std::max<decltype(slowest)>(slowest, Clock::now() - start);
    }
  }
  state.counters["slowest_ms"] = slowest.count();
}

Fleet built_in(std::string_view name) {
  return read_scene(pirates::assets().at(name)).nights.front().fleet();
}

void pirates_par_classic(benchmark::State& state) {
  const Fleet fleet = built_in("scenes/classic.json");
  time_each(state, 1, [&](int /*index*/) { return plan_clicks(fleet).size(); });
}

void pirates_par_voyage(benchmark::State& state) {
  const Fleet yard = built_in("scenes/shipyard.json");
  time_each(state, kChartedNights, [&](int index) { return charted_night(yard, index + 1).par(); });
}

// This includes the fleets that the generator solves and throws away.
void pirates_par_generated(benchmark::State& state) {
  const Fleet yard = built_in("scenes/shipyard.json");
  time_each(state, 200, [&](int seed) { return generate_night(yard, Random(seed)).par(); });
}

// A ship for each of the most heads that a scene may have, starting anywhere in `waters`.
std::string crowd(const Rect& waters, double fastest) {
  Random random(1);
  std::vector<std::string> ships;
  for (int ship = 0; ship < kMaxShapes; ++ship) {
    const double x = random.uniform(waters.left, waters.right());
    const double y = random.uniform(waters.top, waters.bottom());
    ships.push_back(fmt::format(R"({{"x":{},"y":{},"speed":{},"bob":2,"parts":[{}]}})", x, y,
                                random.uniform(-fastest, fastest), R"({"circle":[0,0,10]})"));
  }
  return fmt::format(R"({{"format":1,"ships":[{}]}})", fmt::join(ships, ","));
}

// One polygon with as many corners as a file has room for.
std::string coastline() {
  std::string json = R"({"format":1,"ships":[{"x":1,"y":1,"speed":1,"parts":[{"polygon":[)";
  while (json.size() < kMaxSceneBytes - 100) json += "[1,2],[3,1],";
  return json + R"([0,0]]},{"circle":[0,0,10]}]}]})";
}

void pirates_start(benchmark::State& state, const std::string& scene) {
  const auto text = std::make_shared<const std::string>(content_text(Route::scene, scene));
  time_each(state, 1, [&](int /*index*/) {
    return GhostPirates({.content = {"", text}}).totals();
  });
}

BENCHMARK(pirates_par_classic)->Unit(benchmark::kMillisecond);
BENCHMARK(pirates_par_voyage)->Unit(benchmark::kMillisecond);
BENCHMARK(pirates_par_generated)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pirates_start, scattered, crowd(kField, 0.5))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pirates_start, one_lane, crowd({0, 300, 800, 0}, 50))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pirates_start, heaped, crowd({400, 300, 30, 30}, 0))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pirates_start, coastline, coastline())->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace broadside::pirates
