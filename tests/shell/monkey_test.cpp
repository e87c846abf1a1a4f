// Seeded random input at the whole shell, menus included. The editors have a test of their own.
#include "support/monkey.h"

#include <filesystem>

#include "core/ticks.h"
#include "replay/playback.h"
#include "replay/verify.h"

namespace broadside {
namespace {

// Each game's own screens are "Brick Out" to set it up, and "Brick Out: ..." in play.
std::set<std::string> every_screen() {
  std::set<std::string> titles{
      "Broadside",   "Best scores", "Saved games",  "Settings",     "Keys",
      "How to play", "Share",       "Scan to play", "Cards",        "Choose a deck",
      "Paused",      "Replay",      "Take turns",   "Whose score?", "Which line reads right?"};
  for (const GameKind& kind : test_games()) {
    titles.insert({std::string(kind.title), std::string(kind.title) + ':',
                   std::string(kind.source.choose), std::string(kind.level_words.choose)});
  }
  // Brick Out's levels are chosen on its chart.
  titles.erase("Choose a level");
  titles.insert({"The chart", "Aims:"});
  titles.insert({"Perks", "Language", "Result", "Class results"});
  return titles;
}

TEST(Monkey, ReachesEveryScreenInAMillionTicksAndLeavesOnlyRecordingsThatVerify) {
  TestApp shell;
  shell.app.offer_editors({});
  // Only a hosted link has a QR code.
  shell.app.change_settings([](Settings& settings) { settings.link_base = "https://example.org"; });
  shell.app.go_to_launcher();
  Monkey monkey(shell.app, [&] { shell.app.go_to_launcher(); });
  for (double seconds = 0; seconds * kTicksPerSecond < 1'000'000 && !HasFailure();) {
    seconds += monkey.play_frame();
  }
  shell.app.leave();
  EXPECT_EQ(monkey.visited(), every_screen());

  std::set<std::string> recorded_modes;
  const std::string folder = shell.disk.data_folder() + "/recordings";
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const Recording recording(test_games(), {entry.path(), read_bytes(entry.path())});
    EXPECT_EQ(verify(recording).failure.value_or(""), "");
    recorded_modes.insert(fmt::format("{} {}", recording.kind().name, recording.setup().mode));
  }
  EXPECT_EQ(recorded_modes,
            (std::set<std::string>{"words classic", "words arcade", "words run", "words study",
                                   "brickout classic", "brickout arcade", "brickout run",
                                   "pirates classic", "pirates arcade"}));
}

}  // namespace
}  // namespace broadside
