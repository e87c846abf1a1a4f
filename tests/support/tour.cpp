#include "support/tour.h"

#include "profile/scores.h"
#include "shell/screens/screens.h"
#include "shell/sharing.h"
#include "support/pupils.h"
#include "support/tour_campaign.h"
#include "support/tour_fleet.h"
#include "support/tour_guide.h"
#include "support/tour_levels.h"
#include "support/tour_runs.h"
#include "support/tour_together.h"

namespace broadside {
namespace {

using Kind = shell::Gesture::Kind;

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

class Tour : public TourGuide {
 public:
  using TourGuide::TourGuide;

  void run() {
    app_.go_to_launcher();
    stop("launcher-new");
    side_trip("Saved games", "saved-games-none");
    bring_a_book();
    for (const GameKind& kind : test_games()) {
      for (const Mode& mode : kind.modes) {
        if (!mode.source && mode.perks == nullptr) play(kind, mode);
      }
    }
    app_.go_to_launcher();
    stop("launcher");
    records();
    shell_.choose("Settings");
    stop("settings");
    side_trip("Keys", "keys");
    app_.handle({Kind::choose, "language"});
    stop("languages");
    shell_.choose("Back");
    app_.open_file({"old.txt", "Then \xcc\xee\xf0\xe5 again"});
    stop("encodings");
    study();
    share_a_sitting();
    report();
    tour_campaign(*this);
    tour_level_editor(*this);
    tour_fleet_editor(*this);
    tour_together(*this);
    tour_runs(*this);
  }

 private:
  void bring_a_book() {
    app_.open_file(tour_book());
    stop("book");
    side_trip("Chapter", "chapters");
    side_trip("Page", "pages");
    side_trip("Text", "texts");
    shell_.choose("Play");
    shell_.press({"Space"});
    shell_.run(0.2);
  }

  void play(const GameKind& kind, const Mode& mode) {
    const std::string name = fmt::format("{}-{}", kind.name, mode.name);
    app_.go_to_launcher();
    shell_.choose(kind.title);
    shell_.choose(mode.name == "classic" ? "Classic" : "Arcade");
    stop(name + "-setup");
    if (mode.name == "arcade" && !kind.source.is_prose) {
      side_trip(std::string(kind.source.label).c_str(), name + "-picker");
      side_trip(std::string(kind.level_words.name).c_str(), name + "-levels");
    }
    shell_.choose("Play");
    stop(name + "-ready");
    autoplay_for(20);
    stop(name + "-playing");
    app_.handle({Kind::interrupt});
    stop(name + "-paused");
    side_trip("How to play", name + "-help");
    shell_.choose("Resume");
    if (mode.name == "classic") return finish(name);
    while (!shell_.match().events().cleared()) step(shell_.match().game().autoplay());
    stop(name + "-cleared");
  }

  void finish(const std::string& name) {
    while (!shell_.match().is_over()) step(shell_.match().game().autoplay());
    shell_.run(3);
    stop(name + "-over");
  }

  void autoplay_for(int seconds) {
    for (int tick = 0; tick < 120 * seconds && !shell_.match().is_over(); ++tick) {
      if (tick > 200 && shell_.match().kind().is_pointed_at) return;
      step(shell_.match().game().autoplay());
    }
  }

  void records() {
    Score score{.key = {"words", "arcade", "0"},
                .title = std::string(kTourTitle),
                .variant = "5 lives, speed 0.5",
                .unit = "score",
                .result = 1'234'567,
                .date = 20261225};
    Scores(app_.profile()).enter(score);
    side_trip("Best scores", "best-scores");
    shell_.choose("Saved games");
    stop("saved-games");
    shell_.choose("Select");
    stop("saved-games-selected");
    shell_.choose(tr("Delete {count}", {{"count", 1}}));
    stop("saved-games-deleted");
    side_trip("Watch", "replay");
    shell_.choose("Back");
  }

  // The first answer is given each time, so some are wrong.
  void study() {
    app_.open_file({"harbour.csv",
                    "English,German,Note\nkey,der Schlüssel,a\nship,das Schiff,b\nsea,das "
                    "Meer,c\nmoon,der Mond,d\n"
                    "The light turns slowly over the water,Das Licht dreht sich langsam über dem "
                    "Wasser,e\nlonely,,f\n"});
    stop("deck");
    side_trip("All cards", "cards");
    side_trip("Deck", "decks");
    const std::string link =
        shell::share_details(app_.shown_game().value(), "", shell_.disk).challenge;
    app_.open_challenge(link);
    stop("deck-shared");
    app_.handle({Kind::focus, tr("Your name")});
    app_.handle({Kind::edit, "Pupil One"});
    shell_.choose("Play");
    shell_.run(1);
    stop("question");
    for (int turn = 0; !shell_.match().is_over(); ++turn) {
      app_.handle({Kind::type, std::to_string(1 + turn % 4)});
      shell_.run(1.5, 10);
      if (turn < 6) stop(fmt::format("answer-{}", turn));
      if (turn == 1) come_back_by(link);
      if (!shell_.match().is_over()) shell_.press({"Space"});
      shell_.run(1, 10);
    }
    shell_.run(3);
    stop("sitting-over");
    app_.go_to_launcher();
    for (int frame = 0; frame < 2; ++frame) stop("launcher-due");
  }

  void come_back_by(const std::string& link) {
    app_.handle({Kind::interrupt});
    app_.open_challenge(link);
    stop("deck-half-done");
    shell_.choose("Go on");
    shell_.choose("Resume");
  }

  void share_a_sitting() {
    app_.play(Session(game_named("words"), sitting_for({"Ann"})));
    app_.push(shell::share_screen(app_, app_.shown_game().value()));
    stop("share");
    side_trip("Show it large", "share-qr-code");
    app_.go_to_launcher();
  }

  void report() {
    const auto sit = [&](const Pupil& pupil) {
      return record_sitting(pupil, shell_.scratch.path(fmt::format("{}.broadside", pupil.seed)));
    };
    app_.report({sit({"Ann", {"key"}, 1, 3, true}),
                 sit({std::string(kTourTitle), {}, 2, 1}),
                 {"photo.jpg", "no recording"}});
    stop("report-pupils");
    shell_.choose("By card");
    stop("report-cards");
  }

  TestApp& shell_ = shell();
  shell::App& app_ = shell().app;
};

}  // namespace

void tour(TestApp& shell, bool by_touch, const std::function<void(const std::string&)>& visit) {
  Tour(shell, by_touch, visit).run();
}

}  // namespace broadside
