// The tour's leg through the launcher, a book, and each game's classic and arcade rules.
#include "game/find_content.h"
#include "support/tour.h"
#include "support/tour/legs.h"

namespace broadside {
namespace {

File tour_book() {
  std::string text;
  for (int chapter = 1; chapter <= 12; ++chapter) {
    text += fmt::format("# Tide {}\n\n", chapter);
    for (int line = 0; line < 12; ++line)
      text += "The harbour light turned slowly over the water. ";
    text += "\n\n";
  }
  return {std::string(kTourTitle) + ".md", text};
}

void bring_a_book(const TourGuide& guide) {
  TestApp& shell = guide.shell();
  shell.app.open_file(tour_book());
  guide.stop("book");
  guide.side_trip("Chapter", "chapters");
  guide.side_trip("Page", "pages");
  guide.side_trip("Text", "texts");
  shell.choose("Play");
  shell.press({"Space"});
  shell.run(0.2);
}

void finish_game(const TourGuide& guide, const std::string& name) {
  TestApp& shell = guide.shell();
  while (!shell.match().is_over()) guide.step(shell.match().game().autoplay());
  shell.run(3);
  guide.stop(name + "-over");
}

void autoplay_for(const TourGuide& guide, int seconds) {
  TestApp& shell = guide.shell();
  for (int tick = 0; tick < 120 * seconds && !shell.match().is_over(); ++tick) {
    if (tick > 200 && shell.match().kind().is_pointed_at) return;
    guide.step(shell.match().game().autoplay());
  }
}

// In place of the book, which is long. The known pictures depend on the seeds that follow.
void choose_bundled_text(TestApp& shell, const GameKind& kind) {
  const std::uint64_t seed = shell.device.seed;
  shell.choose("Text");
  shell.choose(first_offered(kind, "arcade", shell.disk).title);
  shell.device.seed = seed;
}

void tour_mode(const TourGuide& guide, const GameKind& kind, const Mode& mode) {
  TestApp& shell = guide.shell();
  const std::string name = fmt::format("{}-{}", kind.name, mode.name);
  shell.app.go_to_launcher();
  shell.choose(kind.title);
  if (kind.source.is_prose) choose_bundled_text(shell, kind);
  shell.choose(mode.name == "classic" ? "Classic" : "Arcade");
  guide.stop(name + "-setup");
  if (mode.name == "arcade" && !kind.source.is_prose) {
    guide.side_trip(std::string(kind.source.label).c_str(), name + "-picker");
    guide.side_trip(std::string(kind.level_words.name).c_str(), name + "-levels");
  }
  shell.choose("Play");
  guide.stop(name + "-ready");
  autoplay_for(guide, 20);
  guide.stop(name + "-playing");
  shell.app.handle({shell::Gesture::Kind::interrupt});
  guide.stop(name + "-paused");
  guide.side_trip("How to play", name + "-help");
  shell.choose("Resume");
  if (mode.name == "classic") return finish_game(guide, name);
  while (!shell.match().events().cleared()) guide.step(shell.match().game().autoplay());
  guide.stop(name + "-cleared");
}

}  // namespace

void tour_games(const TourGuide& guide) {
  shell::App& app = guide.shell().app;
  app.go_to_launcher();
  guide.stop("launcher-new");
  guide.side_trip("Saved games", "saved-games-none");
  bring_a_book(guide);
  for (const GameKind& kind : test_games()) {
    for (const Mode& mode : kind.modes) {
      if (!mode.source && mode.perks == nullptr) tour_mode(guide, kind, mode);
    }
  }
  app.go_to_launcher();
  guide.stop("launcher");
}

}  // namespace broadside
