// Saving, seeking, opening the picker, and memory over an hour.
#include "core/ticks.h"
#include "replay/playback.h"
#include "replay/verify.h"
#include "silent_device.h"
#include "support.h"

namespace broadside {
namespace {

constexpr int kHour = ticks_in(3600);

// Through the whole shell, painted five times a second. A game that ends is followed by another.
void memory_over_an_hour(benchmark::State& state, const char* game, const std::string& text) {
  while (state.KeepRunning()) {
    SilentDevice device(1280, 720);
    shell::App app(games(), device.disk, device.disk, device);
    for (int tenth = 1; tenth <= 36'000; ++tenth) {
      if (tenth == 1 || app.session()->match().is_over()) {
        const Match match = start_match(game, "arcade", 1, text);
        app.play(Session(match.kind(), match.setup()), {.autoplays = true});
      }
      app.advance(0.1);
      if (tenth % 2 == 0) device.show(app);
      if (tenth % 9000 == 0) {
        state.counters[fmt::format("heap_MiB_at_{}_min", tenth / 600)] = heap_mib();
      }
    }
  }
}

// From choosing it until the thumbnails in view are painted, with whatever sets are installed.
void open_level_set_picker(benchmark::State& state) {
  while (state.KeepRunning()) {
    state.PauseTiming();
    SilentDevice device(1280, 720);
    shell::App app(games(), device.disk, device.disk, device);
    app.go_to_launcher();
    app.handle({shell::Gesture::Kind::choose, "Brick Out"});
    device.show(app);
    state.ResumeTiming();
    app.handle({shell::Gesture::Kind::choose, "Level set"});
    for (device.show(app); app.is_moving(); device.show(app)) app.advance(0);
    state.SetLabel(app.title());
  }
}

// An hour with the mouse moving on every tick: its saves, its size, and then seeking in it.
void recording_an_hour(benchmark::State& state, bool times_seeking) {
  Timings saves;
  Timings seeks;
  while (state.KeepRunning()) {
    SilentDevice device(1, 1);
    const std::string path = device.disk.data_folder() + "/hour.broadside";
    const Match match =
        start_match("words", "arcade", 1, make_text(kEnglishText, state.range(0) * 1000));
    Session session(match.kind(), match.setup());
    session.record_to(device.disk, path);
    session.save_anyway();
    const std::size_t content = device.disk.info(path).size;
    for (int tick = 1; tick <= kHour && !session.match().is_over(); ++tick) {
      Input input = session.match().game().autoplay();
      input.aim = std::min(input.aim.value_or(400), 799) + tick % 2;
      session.step(input);
      if (tick % ticks_in(4) == 0) saves.time([&] { session.save(); });
    }
    state.counters["minutes"] = seconds_in(static_cast<double>(session.match().tick())) / 60;
    state.counters["MB"] = static_cast<double>(device.disk.info(path).size - content) / 1e6;

    Playback playback({games(), read_recording_file(path, device.disk)});
    Random random(1);
    for (int seek = 0; seek < 500; ++seek) seeks.time([&] { playback.seek(random.below(kHour)); });
  }
  (times_seeking ? seeks : saves).report(state);
}

BENCHMARK_CAPTURE(memory_over_an_hour, words, "words", make_text(kEnglishText, 200'000))
    ->Apply(once);
BENCHMARK_CAPTURE(memory_over_an_hour, brickout, "brickout", "")->Apply(once);
BENCHMARK_CAPTURE(memory_over_an_hour, pirates, "pirates", "")->Apply(once);
BENCHMARK(open_level_set_picker)->Apply(once);
BENCHMARK_CAPTURE(recording_an_hour, save, false)
    ->ArgName("book_kB")
    ->Arg(100)
    ->Arg(10'000)
    ->Apply(once);
BENCHMARK_CAPTURE(recording_an_hour, seek, true)
    ->ArgName("book_kB")
    ->Arg(100)
    ->Arg(10'000)
    ->Apply(once);

}  // namespace
}  // namespace broadside
