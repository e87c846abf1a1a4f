// The level editor through the real program.
#include <csignal>

#include "end_to_end/window.h"
#include "support/errors.h"
#include "support/levels.h"

namespace broadside {
namespace {

using EditorWindow = WindowTest;

TEST_F(EditorWindow, WorkOutlastsAKillAndIsSavedToTheFileThatWasNamed) {
  const std::string path = scratch.path("New set");
  const std::string drafts = scratch.path("data/broadside/drafts/levels");
  desktop::Disk disk;
  open({"edit", "levels", path});
  xdotool({"key", "space", "Right", "space", "ctrl+z", "Right", "space"});
  const auto is_kept = [&](const std::string& name) {
    return name.ends_with(".json") && mentions(read_bytes(drafts + '/' + name), ".......d.d....");
  };
  ASSERT_TRUE(eventually([&] { return std::ranges::any_of(disk.list_folder(drafts), is_kept); }));
  program->signal(SIGKILL);
  program->wait();

  open({"edit", "levels", path});
  xdotool({"key", "ctrl+s"});
  EXPECT_TRUE(eventually([&] { return mentions(read_bytes(path), "\n.......d.d....\n"); }));
}

TEST(EditCommand, RefusesAFileThatIsNoLevelSetBeforeAnyWindowOpens) {
  const Scratch scratch;
  EXPECT_TRUE(is_refusal(run_broadside({"edit", "levels", scratch.write("notes", "Some prose.")}),
                         "not an LBreakout level set"));
}

TEST(InspectLevels, WarnsOfSealedBricks) {
  const Scratch scratch;
  const std::string set = "Level:\n\nShut\nBricks:\n.\n.E\nEdE\n.E\n" + one_row_level("Open", "d");
  const Finished run = run_broadside({"inspect", "levels", scratch.write("set", set)});
  EXPECT_EQ(json_value(run.out, "sealed"), "1");
  EXPECT_TRUE(mentions(run.err, "level 1: walls seal off 1 brick from row 3, column 2"));
  EXPECT_FALSE(mentions(run.err, "level 2"));
}

}  // namespace
}  // namespace broadside
