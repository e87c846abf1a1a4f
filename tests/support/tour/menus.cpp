// The tour's legs through the scores, the saved games and the settings. Both start at the launcher.
#include "profile/results/scores.h"
#include "support/tour.h"
#include "support/tour/legs.h"

namespace broadside {

void tour_records(const TourGuide& guide) {
  TestApp& shell = guide.shell();
  Score score{.key = {"words", "arcade", "0"},
              .title = std::string(kTourTitle),
              .variant = "5 lives, speed 0.5",
              .unit = "score",
              .result = 1'234'567,
              .date = 20261225};
  Scores(shell.app.profile()).enter(score);
  guide.side_trip("Best scores", "best-scores");
  shell.choose("Saved games");
  guide.stop("saved-games");
  shell.choose("Select");
  guide.stop("saved-games-selected");
  shell.choose(tr("Delete {count}", {{"count", 1}}));
  guide.stop("saved-games-deleted");
  guide.side_trip("Watch", "replay");
  shell.choose("Back");
}

void tour_settings(const TourGuide& guide) {
  TestApp& shell = guide.shell();
  shell.choose("Settings");
  guide.stop("settings");
  guide.side_trip("Keys", "keys");
  shell.app.handle({shell::Gesture::Kind::choose, "language"});
  guide.stop("languages");
  shell.choose("Back");
  shell.app.open_file({"old.txt", "Then \xcc\xee\xf0\xe5 again"});
  guide.stop("encodings");
}

}  // namespace broadside
