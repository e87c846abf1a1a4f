// The tour's leg through Brick Out's chart, its ending and its sorted level sets.
#include "support/levels.h"
#include "support/tour/legs.h"

namespace broadside {

void tour_campaign(const TourGuide& guide) {
  TestApp& shell = guide.shell();
  shell.app.go_to_launcher();
  shell.choose("Brick Out");
  shell.choose("Arcade");
  shell.choose("Level set");
  shell.choose(tr("{setting}: next", {{"setting", tr("Order")}}));
  guide.stop("campaign-sets-sorted");
  shell.choose("Back");

  shell.choose("Level");
  shell.choose(tr("Level {number}", {{"number", 10}}));
  guide.stop("campaign-level");
  shell.choose("Play it alone");
  guide.stop("campaign-aims");
  clear_level_by_hand(shell);
  shell.run(3);
  guide.stop("campaign-level-alone-over");
  shell.choose("Chart");
  guide.stop("campaign-chart");

  shell.choose(tr("Level {number}", {{"number", 23}}));
  shell.choose("Start from here");
  clear_level_by_hand(shell);
  guide.stop("campaign-stars");
  shell.run(2);
  guide.stop("campaign-next-level");
  clear_level_by_hand(shell);
  shell.run(3);
  guide.stop("campaign-home");
  shell.choose("Chart");
  guide.stop("campaign-chart-home");
  shell.app.go_to_launcher();
}

}  // namespace broadside
