// The tour's leg through the Make screen and the level editor.
#include "core/text/strings.h"
#include "support/tour/legs.h"

namespace broadside {

void tour_level_editor(const TourGuide& guide) {
  TestApp& shell = guide.shell();
  shell.app.go_to_launcher();
  shell.choose("Make");
  shell.choose("New level set");
  guide.stop("make-starts");
  shell.choose("A word");
  shell.app.handle({shell::Gesture::Kind::type, "Ahoy"});
  guide.stop("make-word");
  shell.choose("Done");
  shell.run(1);
  guide.stop("level-editor");
  shell.choose("Bonuses");
  guide.stop("level-editor-bonuses");
  shell.choose("Move");
  shell.choose("Select all");
  guide.stop("level-editor-moving");
  shell.choose("Try it");
  guide.stop("level-editor-trial");
  shell.choose("Back to the editor");

  shell.choose("Levels");
  shell.choose("Copy");
  shell.choose("Delete");
  guide.stop("make-pages");
  shell.choose("Add a level");
  shell.choose("Any level");
  shell.app.handle({shell::Gesture::Kind::type, "broadside"});
  shell.choose("Broadside");
  guide.stop("make-copy-from");
  shell.choose("1 · " + isolated("Set Sail"));

  shell.choose("Save");
  guide.stop("make-saving");
  shell.scratch.write("data/broadside/levels/" + tr("My levels"), "in the way");
  shell.choose("Save");
  guide.stop("make-replace");
  shell.choose("Replace it");
  shell.run(10);
  shell.choose("Back");
  shell.choose("Back");
  guide.stop("make");
  shell.choose(tr("Delete {name}", {{"name", isolated(tr("My levels"))}}));
  guide.stop("make-delete");
  shell.choose("Delete");

  Setup sent = setup_for("brickout", "arcade", 1);
  sent.content.title = "From a friend";
  sent.challenge = Challenge{};
  shell.app.play(Session(game_named("brickout"), std::move(sent)));
  shell.press({"Space"});
  shell.run(0.1);
  shell.press({"Escape"});
  shell.choose("Edit a copy");
  shell.choose("Back");
  guide.stop("make-sent");
  shell.choose("New level set");
  shell.choose("Any level");
  guide.stop("picker-sent");
  shell.app.go_to_launcher();
}

}  // namespace broadside
