// The tour's leg through a deck, a sitting, sharing it, and a class's results.
#include "shell/screens/screens.h"
#include "shell/sharing.h"
#include "support/pupils.h"
#include "support/tour.h"
#include "support/tour/legs.h"

namespace broadside {
namespace {

void come_back_by(const TourGuide& guide, const std::string& link) {
  TestApp& shell = guide.shell();
  shell.app.handle({shell::Gesture::Kind::interrupt});
  shell.app.open_challenge(link);
  guide.stop("deck-half-done");
  shell.choose("Continue");
  shell.choose("Resume");
}

// The first answer is given each time, so some are wrong.
void study_a_deck(const TourGuide& guide) {
  TestApp& shell = guide.shell();
  shell.app.open_file(
      {"harbour.csv",
       "English,German,Note\nkey,der Schlüssel,a\nship,das Schiff,b\nsea,das "
       "Meer,c\nmoon,der Mond,d\n"
       "The light turns slowly over the water,Das Licht dreht sich langsam über dem "
       "Wasser,e\nlonely,,f\n"});
  guide.stop("deck");
  guide.side_trip("All cards", "cards");
  guide.side_trip("Deck", "decks");
  const std::string link =
      shell::share_details(shell.app.shown_game().value(), "", shell.disk).challenge;
  shell.app.open_challenge(link);
  guide.stop("deck-shared");
  shell.app.handle({shell::Gesture::Kind::focus, tr("Your name")});
  shell.app.handle({shell::Gesture::Kind::edit, "Pupil One"});
  shell.choose("Play");
  shell.run(1);
  guide.stop("question");
  for (int turn = 0; !shell.match().is_over(); ++turn) {
    shell.app.handle({shell::Gesture::Kind::type, std::to_string(1 + turn % 4)});
    shell.run(1.5, 10);
    if (turn < 6) guide.stop(fmt::format("answer-{}", turn));
    if (turn == 1) come_back_by(guide, link);
    if (!shell.match().is_over()) shell.press({"Space"});
    shell.run(1, 10);
  }
  shell.run(3);
  guide.stop("sitting-over");
  shell.app.open_challenge(link);
  guide.stop("deck-done");
  guide.side_trip("Last result", "last-result");
  shell.app.go_to_launcher();
  for (int frame = 0; frame < 2; ++frame) guide.stop("launcher-due");
}

void share_a_sitting(const TourGuide& guide) {
  TestApp& shell = guide.shell();
  shell.app.play(Session(game_named("words"), sitting_for({"Ann"})));
  shell.app.push(shell::share_screen(shell.app, shell.app.shown_game().value()));
  guide.stop("share-sitting");
  shell.app.play(Session(game_named("words"), setup_for("words", "classic", 1, "my own words")));
  for (const char* base : {"https://example.org/b", ""}) {
    shell.app.change_settings([&](Settings& settings) { settings.link_base = base; });
    shell.app.push(shell::share_screen(shell.app, shell.app.shown_game().value()));
    guide.stop(*base != 0 ? "share-hosted" : "share");
    if (*base != 0) guide.side_trip("Show it large", "share-qr-code");
    shell.app.pop();
  }
  shell.app.go_to_launcher();
}

void report_on_a_class(const TourGuide& guide) {
  TestApp& shell = guide.shell();
  const auto sit = [&](const Pupil& pupil) {
    return record_sitting(pupil, shell.scratch.path(fmt::format("{}.broadside", pupil.seed)));
  };
  shell.app.report({sit({"Ann", {"key"}, 1, 3, true}),
                    sit({std::string(kTourTitle), {}, 2, 1}),
                    {"photo.jpg", "no recording"}});
  guide.stop("report-pupils");
  guide.side_trip("Ann", "result");
  shell.choose("By card");
  guide.stop("report-cards");
}

}  // namespace

void tour_study(const TourGuide& guide) {
  study_a_deck(guide);
  share_a_sitting(guide);
  report_on_a_class(guide);
}

}  // namespace broadside
