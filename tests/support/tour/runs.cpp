// The tour's leg through a run of each brick game.
#include <utility>

#include "support/tour/legs.h"

namespace broadside {
namespace {

// With no frames, and no mark of the autoplayer's help.
template <class Done>
void run_until(const TourGuide& guide, Done is_done) {
  Match& match = guide.shell().match();
  while (!match.is_over() && !is_done(match.game())) guide.step(match.game().autoplay());
  guide.shell().run(0.02);
}

void tour_run(const TourGuide& guide, const char* title, const std::string& name) {
  TestApp& shell = guide.shell();
  shell.app.go_to_launcher();
  shell.choose(title);
  shell.choose("Run");
  guide.stop(name + "-setup");
  guide.side_trip("Perks", name + "-perks");
  shell.choose("Daily run");
  guide.stop(name + "-ready");
  for (const int board : {2, 8}) {
    run_until(guide, [&](const Game& game) {
      return game.status() == Status::ready && game.summary().level == board;
    });
    guide.stop(fmt::format("{}-choice-{}", name, board));
  }
  int ticks = 0;
  run_until(guide, [&](const Game& /*game*/) { return ++ticks > 1500; });
  guide.stop(name + "-boss");
  run_until(guide, [](const Game& /*game*/) { return false; });
  shell.run(3);
  guide.stop(name + "-over");
  shell.choose("Watch");
  shell.app.handle({shell::Gesture::Kind::focus, "timeline"});
  shell.swipe(shell.target("Timeline").box.center(), {9999, 0});
  guide.stop(name + "-replayed");
  shell.press({"Escape"});
}

}  // namespace

void tour_runs(const TourGuide& guide) {
  TestDisk& disk = guide.shell().disk;
  // The day decides the daily run.
  const std::optional<std::time_t> usual = std::exchange(disk.time, 1'798'372'800);
  tour_run(guide, "Word Breaker", "words-run");
  tour_run(guide, "Brick Out", "brickout-run");
  disk.time = usual;
}

}  // namespace broadside
