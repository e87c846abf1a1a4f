// Drawing and painting frames of play.
#include <ctime>

#include "silent_device.h"
#include "support.h"

namespace broadside {
namespace {

double thread_milliseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

struct TimedFrame {
  double milliseconds = 0;
  bool is_in_play = false;  // with a ball in the air, or a head to hit
  bool begins_level = false;
};

// Every frame after the first, as the autoplayer goes on from the start of `first_level`.
std::vector<TimedFrame> time_one_pass(const GameKind& kind, const Setup& setup, int first_level,
                                      int height, std::size_t most_frames) {
  SilentDevice device(height * 16 / 9, height);
  shell::App app(games(), device.disk, device.disk, device);
  app.play(Session(kind, setup), {.autoplays = true});
  const Game& game = app.session()->match().game();
  while (game.summary().level < first_level) {
    if (is_over(game.status())) throw Error("the game ends before level {}", first_level);
    app.session()->step(game.autoplay());
  }
  device.show(app);
  std::vector<TimedFrame> frames;
  while (frames.size() < most_frames && app.is_moving()) {
    const bool was_playing = game.status() == Status::playing;
    const int level = game.summary().level;
    app.advance(1.0 / 60);
    const double start = thread_milliseconds();
    device.show(app);
    frames.push_back(
        {thread_milliseconds() - start,
         was_playing && game.status() == Status::playing && game.summary().remaining > 0,
         game.summary().level != level});
  }
  return frames;
}

// Other programs slow a thread even while it runs, through the caches and the core that they share
// with it. So the same frames are painted afresh in each of three passes, and the least time
// counts.
std::vector<TimedFrame> time_frames(const GameKind& kind, const Setup& setup, int first_level,
                                    int height, std::size_t most_frames) {
  std::vector<TimedFrame> least = time_one_pass(kind, setup, first_level, height, most_frames);
  for (int pass = 1; pass < 3; ++pass) {
    const auto again = time_one_pass(kind, setup, first_level, height, most_frames);
    if (again.size() != least.size()) throw Error("two passes played differently");
    for (std::size_t at = 0; at < least.size(); ++at) {
      least[at].milliseconds = std::min(least[at].milliseconds, again[at].milliseconds);
    }
  }
  return least;
}

// Up to two minutes of arcade play, from a busy level.
void arcade_frames(benchmark::State& state, const char* game, int level, int height) {
  Timings timings;
  double new_level = 0;
  while (state.KeepRunning()) {
    const Match match = start_match(game, "arcade", level);
    for (const TimedFrame& frame : time_frames(match.kind(), match.setup(), level, height, 7200)) {
      timings.add(frame.milliseconds);
      if (frame.begins_level) new_level = std::max(new_level, frame.milliseconds);
    }
  }
  timings.report(state);
  state.counters["new_level_ms"] = new_level;
}

void frames_1080p(benchmark::State& state, const char* game, int level) {
  arcade_frames(state, game, level, 1080);
}

void frames_2160p(benchmark::State& state, const char* game, int level) {
  arcade_frames(state, game, level, 2160);
}

// The last three boards of a run that is offered only `perks`. The frames with no ball in play,
// which bring on cards and boards, are reported apart.
void run_frames_1080p(benchmark::State& state, const char* game, const char* perks) {
  Timings timings;
  double between = 0;
  while (state.KeepRunning()) {
    const Match first = start_match(game, "run");
    Setup setup = first.setup();
    setup.options[std::string(kPerksOption)] = perks;
    for (const TimedFrame& frame : time_frames(first.kind(), setup, 6, 1080, SIZE_MAX)) {
      if (frame.is_in_play) {
        timings.add(frame.milliseconds);
      } else {
        between = std::max(between, frame.milliseconds);
      }
    }
  }
  timings.report(state);
  state.counters["slowest_between_rallies_ms"] = between;
}

BENCHMARK_CAPTURE(frames_1080p, words, "words", 1)->Apply(once);
BENCHMARK_CAPTURE(frames_1080p, brickout, "brickout", 23)->Apply(once);
BENCHMARK_CAPTURE(frames_1080p, pirates, "pirates", 11)->Apply(once);
// These two come to new scenery with their next level.
BENCHMARK_CAPTURE(frames_1080p, brickout_new_place, "brickout", 3)->Apply(once);
BENCHMARK_CAPTURE(frames_1080p, pirates_new_sky, "pirates", 8)->Apply(once);
BENCHMARK_CAPTURE(frames_2160p, words, "words", 1)->Apply(once);
BENCHMARK_CAPTURE(frames_2160p, brickout, "brickout", 23)->Apply(once);
BENCHMARK_CAPTURE(frames_2160p, pirates, "pirates", 11)->Apply(once);
BENCHMARK_CAPTURE(run_frames_1080p, words_busiest, "words", "double-letters+shrapnel+capitals")
    ->Apply(once);
BENCHMARK_CAPTURE(run_frames_1080p, words_strongest, "words", "reading-order+lighthouse+echo")
    ->Apply(once);
BENCHMARK_CAPTURE(run_frames_1080p, brickout_busiest, "brickout", "consort+shrapnel+powder-kegs")
    ->Apply(once);
BENCHMARK_CAPTURE(run_frames_1080p, brickout_strongest, "brickout", "rainbow+lighthouse+bullseye")
    ->Apply(once);

}  // namespace
}  // namespace broadside
