// The tour's leg through two paddles, taking turns, and names on scores.
#include "support/tour/legs.h"

namespace broadside {
namespace {

void lose_with_both_paddles(const TourGuide& guide) {
  const Match& match = guide.shell().match();
  while (match.tick() < 2000) guide.step(match.game().autoplay());
  guide.stop("together-playing");
  // In frames, so that the screen sees the game end and enters its score.
  while (!match.is_over()) {
    guide.shell().press({"Space"});
    guide.shell().run(0.5, 10);
  }
  guide.shell().run(3);
}

void tour_two_paddles(const TourGuide& guide) {
  TestApp& shell = guide.shell();
  shell.app.go_to_launcher();
  for (const char* label : {"Brick Out", "Arcade"}) shell.choose(label);
  shell.choose(tr("{setting}: more", {{"setting", tr("Paddles")}}));
  guide.stop("together-setup");
  shell.choose("Play");
  guide.stop("together-ready");
  shell.app.handle({shell::Gesture::Kind::interrupt});
  guide.side_trip("How to play", "together-help");
  shell.choose("Resume");
  lose_with_both_paddles(guide);
  guide.stop("together-over");
  shell.choose("Add a name");
  guide.stop("together-name");
  shell.choose("Wilhelmina de la Cruz");
  guide.stop("together-named");
}

void tour_turns(const TourGuide& guide) {
  TestApp& shell = guide.shell();
  shell.app.go_to_launcher();
  for (const char* label : {"Ghost Pirates", "Arcade", "Take turns"}) shell.choose(label);
  for (int step = 0; step < 2; ++step)
    shell.choose(tr("{setting}: previous", {{"setting", tr("A turn lasts")}}));
  guide.stop("turns-players");
  shell.choose("Start the round");
  for (int turn = 0; turn < 2; ++turn) {
    guide.stop(fmt::format("turns-hand-over-{}", turn));
    shell.choose("Start");
    guide.stop(fmt::format("turns-ready-{}", turn));
    while (!shell.match().events().cleared()) guide.step(shell.match().game().autoplay());
    shell.run(3);
    guide.stop(fmt::format("turns-ended-{}", turn));
    shell.choose("Next player");
  }
  shell.choose("Back");
  guide.stop("turns-launcher");
  shell.app.handle({shell::Gesture::Kind::choose, "continue pirates"});
  shell.choose("Skip");
  guide.stop("turns-table");
  shell.choose("Back");
}

}  // namespace

void tour_together(const TourGuide& guide) {
  shell::App& app = guide.shell().app;
  app.change_settings([](Settings& settings) {
    settings.players = {"Ann", "Wilhelmina de la Cruz", ""};
  });
  tour_two_paddles(guide);
  tour_turns(guide);
}

}  // namespace broadside
