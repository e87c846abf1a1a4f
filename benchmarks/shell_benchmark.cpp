// Painting, saving, seeking, opening the picker, and memory over an hour.
#include <unistd.h>

#include <filesystem>

#include "core/ticks.h"
#include "desktop/os/reading_thread.h"
#include "desktop/paint/canvas.h"
#include "replay/playback.h"
#include "replay/verify.h"
#include "shell/app.h"
#include "support.h"

namespace broadside {
namespace {

constexpr int kHour = ticks_in(3600);

// A device that paints and stays silent, with a home that lasts as long as it does.
class SilentDevice final : public shell::Device {
 public:
  SilentDevice(int width, int height) : shape_(ScreenShape::of(width, height)) {
    setenv("XDG_DATA_HOME", home_.c_str(), 1);
    setenv("XDG_CONFIG_HOME", home_.c_str(), 1);
    canvas.set_target(desktop::make_surface(CAIRO_FORMAT_RGB24, width, height), shape_.scale);
  }
  SilentDevice(const SilentDevice&) = delete;
  SilentDevice& operator=(const SilentDevice&) = delete;
  ~SilentDevice() override { std::filesystem::remove_all(home_); }

  void use_theme(const shell::Theme& theme) override { canvas.use_theme(theme); }
  void play(const shell::Sound& /*sound*/) override {}
  void set_fullscreen(bool /*on*/) override {}
  void ask_for_clipboard() override {}
  void ask_for_file() override {}
  void ask_for_files() override {}
  void save_file(File /*file*/) override {}
  std::unique_ptr<ReadingJob> start_reading(const GameKind& kind, std::shared_ptr<const File> file,
                                            const Reading& reading) override {
    return std::make_unique<desktop::ReadingThread>(kind, std::move(file), reading);
  }
  Ruler& ruler() override { return canvas.ruler(); }
  shell::Abilities abilities() const override { return {}; }
  std::uint64_t fresh_seed() override { return 1; }

  void show(shell::App& app) {
    app.set_shape(shape_);
    DisplayList frame;
    app.draw(frame);
    canvas.paint(std::move(frame));
  }

  desktop::Disk disk;
  desktop::Canvas canvas;

 private:
  ScreenShape shape_;
  std::string home_ =
      std::filesystem::temp_directory_path() / fmt::format("broadside-{}", getpid());
};

// Every frame after the first, of up to two minutes of autoplay on a busy level.
void frames_1080p(benchmark::State& state, const char* game, int level) {
  Timings timings;
  while (state.KeepRunning()) {
    SilentDevice device(1920, 1080);
    shell::App app(games(), device.disk, device.disk, device);
    const Match match = start_match(game, "arcade", level);
    app.play(Session(match.kind(), match.setup()), {.autoplays = true});
    device.show(app);
    for (int frame = 0; frame < 120 * 60 && app.is_moving(); ++frame) {
      app.advance(1.0 / 60);
      timings.time([&] { device.show(app); });
    }
  }
  timings.report(state);
}

// Every frame with a ball in play on the last three boards of a run that is offered only `perks`.
void run_frames_1080p(benchmark::State& state, const char* game, const char* perks) {
  Timings timings;
  while (state.KeepRunning()) {
    SilentDevice device(1920, 1080);
    shell::App app(games(), device.disk, device.disk, device);
    const Match first = start_match(game, "run");
    Setup setup = first.setup();
    setup.options[std::string(kPerksOption)] = perks;
    app.play(Session(first.kind(), setup), {.autoplays = true});
    const Game& run = app.session()->match().game();
    while (run.summary().level < 6) app.session()->step(run.autoplay());
    while (!is_over(run.status())) {
      const bool was_playing = run.status() == Status::playing;
      app.advance(1.0 / 60);
      if (was_playing && run.status() == Status::playing && run.summary().remaining > 0) {
        timings.time([&] { device.show(app); });
      } else {
        device.show(app);
      }
    }
  }
  timings.report(state);
}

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
      if (tenth % 9000 == 0)
        state.counters[fmt::format("heap_MiB_at_{}_min", tenth / 600)] = heap_mib();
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
        start_match("words", "arcade", 1, make_text(kEnglish, state.range(0) * 1000));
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

void once(benchmark::internal::Benchmark* family) {
  family->Iterations(1)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(frames_1080p, words, "words", 1)->Apply(once);
BENCHMARK_CAPTURE(frames_1080p, brickout, "brickout", 23)->Apply(once);
BENCHMARK_CAPTURE(frames_1080p, pirates, "pirates", 11)->Apply(once);
BENCHMARK_CAPTURE(run_frames_1080p, words_busiest, "words", "double-letters+shrapnel+capitals")
    ->Apply(once);
BENCHMARK_CAPTURE(run_frames_1080p, words_strongest, "words", "reading-order+lighthouse+echo")
    ->Apply(once);
BENCHMARK_CAPTURE(run_frames_1080p, brickout_busiest, "brickout", "consort+shrapnel+powder-kegs")
    ->Apply(once);
BENCHMARK_CAPTURE(run_frames_1080p, brickout_strongest, "brickout", "rainbow+lighthouse+bullseye")
    ->Apply(once);
BENCHMARK_CAPTURE(memory_over_an_hour, words, "words", make_text(kEnglish, 200'000))->Apply(once);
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
