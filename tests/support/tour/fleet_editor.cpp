// The tour's leg through the fleet editor.
#include "core/text/strings.h"
#include "support/tour/legs.h"

namespace broadside {

void tour_fleet_editor(const TourGuide& guide) {
  TestApp& shell = guide.shell();
  shell.app.go_to_launcher();
  shell.choose("Make");
  shell.choose("New fleet");
  shell.choose("Nothing");
  guide.stop("fleet-editor-empty");
  shell.choose("Skiff");
  shell.choose("Crew");
  guide.stop("fleet-editor-crew");
  shell.choose("Remove");
  guide.stop("fleet-editor-no-head");

  shell.choose("Nights");
  shell.choose("Add a night");
  shell.choose("Any night");
  shell.choose("The Voyage");
  shell.choose("7 · " + isolated("The Flagship"));
  shell.run(1);
  shell.choose("Next meeting");
  guide.stop("fleet-editor");
  guide.side_trip("Nights", "fleet-editor-nights");
  shell.choose("Back");
  shell.choose(tr("Delete {name}", {{"name", isolated(tr("My fleet"))}}));
  shell.choose("Delete");
  shell.app.go_to_launcher();
}

}  // namespace broadside
